#pragma once

#include "engine/words/text.h"

// Predictive scaling.
namespace scalecalc::msg {

inline constexpr Label kPredictiveScaling{"Predictive", "予測スケーリング"};
inline constexpr Label kForecastMode{"Mode", "モード"};
inline constexpr Label kForecastAndScale{"Forecast and scale", "予測してスケール"};
inline constexpr Label kForecastOnly{"Forecast only", "予測のみ"};
inline constexpr Label kForecastBuffer{"Launch ahead by", "前倒し時間"};
inline constexpr Label kMaximumBuffer{"May pass the maximum by", "最大数を超える余裕（%）"};
inline constexpr Label kForecastCount{"Forecast count", "予測数"};
inline constexpr Message<1> kForecastSum{"The forecast is {0}", "予測は {0} です"};
inline constexpr Message<2> kRaisedToForecast{"“{0}” forecasts {1} for the coming hour.",
                                              "「{0}」の次の 1 時間の予測は {1} です。"};
inline constexpr Message<2> kWhyForecastHolds{"The forecast of “{0}” holds the count at {1} or more.",
                                              "「{0}」の予測により、数は {1} 以上に保たれます。"};
inline constexpr Message<1> kHeldAtFloor{"The minimum or the forecast holds it at {0}.",
                                         "最小数または予測により {0} に保たれます。"};
inline constexpr Label kForecastIsOurs{
    "The forecast is ours, not AWS’s: each hour’s greatest need of the day before, and none on the first day.",
    "予測は AWS のものではなく、前日の同じ時間帯の最大必要数です。初日には予測がありません。"};
inline constexpr Message<1> kHeldForecast{"hours of a forecast: {0}", "予測 {0} 時間分"};
inline constexpr Label kLacksForecast{"AWS’s forecast is not among the files.", "AWS の予測がファイルにありません。"};
inline constexpr Label kRuleForecastOnly{"A predictive policy only forecasts", "予測のみのポリシーがある"};
inline constexpr Message<1> kOnlyForecasts{"“{0}” only forecasts, and never scales. That is AWS’s default.",
                                           "「{0}」は予測のみで、スケールしません。これは AWS のデフォルトです。"};
inline constexpr Label kFixForecastAndScale{"Once you trust its forecast, set its mode to ForecastAndScale.",
                                            "予測が信頼できたら、モードを ForecastAndScale にしてください。"};
inline constexpr Label kRemedyPredictive{"Add predictive scaling", "予測スケーリングを追加する"};
inline constexpr Label kRiskPredictive{"AWS’s forecast will differ from ours, and needs a day of history.",
                                       "AWS の予測はこの試算とは異なり、1 日分の履歴が必要です。"};
inline constexpr Message<5> kPredictiveOrSchedules{
    "Predictive or schedules? {0}: {1} for {2} a month with predictive scaling, and {3} for {4} with schedules.",
    "予測スケーリングかスケジュールか。{0}は、予測スケーリングで {1}（月 {2}）、スケジュールで {3}（月 {4}）です。"};

}  // namespace scalecalc::msg
