#pragma once

#include "engine/words/text.h"

namespace scalecalc::msg {

inline constexpr Label kCronMinute{"minute", "分"};
inline constexpr Label kCronHour{"hour", "時"};
inline constexpr Label kCronDay{"day of the month", "日"};
inline constexpr Label kCronMonth{"month", "月"};
inline constexpr Label kCronWeekday{"day of the week", "曜日"};
inline constexpr Label kCronYear{"year", "年"};
inline constexpr Message<4> kBadCronField{"“{0}” is not a valid {1} ({2} to {3}).",
                                          "「{0}」は{1}（{2}〜{3}）として使えません。"};
inline constexpr Message<1> kCronNeedsSix{
    "An ECS cron has six fields, as in cron(30 6 ? * MON *). This has {0}.",
    "ECS の cron は cron(30 6 ? * MON *) のような 6 フィールドですが、{0} 個あります。"};
inline constexpr Message<1> kCronNeedsFive{"An EC2 recurrence has five fields, as in 30 6 * * 1. This has {0}.",
                                           "EC2 の繰り返しは 30 6 * * 1 のような 5 フィールドですが、{0} 個あります。"};
inline constexpr Label kCronNeedsOneQuestionMark{"Exactly one of the two day fields must be “?”.",
                                                 "日と曜日のどちらか一方だけを「?」にしてください。"};
inline constexpr Label kBadAt{"Write it as at(2026-11-12T09:30:00), and give the zone as the time zone.",
                              "at(2026-11-12T09:30:00) の形で書き、タイムゾーンは別に指定してください。"};
inline constexpr Label kBadRate{"Write it as rate(5 minutes), in minutes, hours or days.",
                                "rate(5 minutes) の形で、minutes・hours・days のいずれかで書いてください。"};
inline constexpr Label kNoRateOnEc2{
    "EC2 groups have no rate(). Use a five-field recurrence, such as */5 * * * *.",
    "EC2 グループでは rate() を使えません。*/5 * * * * のような 5 フィールドで指定してください。"};
inline constexpr Label kBadSchedule{"It must be at(…), rate(…) or a cron expression.",
                                    "at(…)、rate(…)、cron 式のいずれかで指定してください。"};
inline constexpr Message<1> kUnknownZone{
    "“{0}” is not a known time zone. Try an IANA name, such as Asia/Tokyo.",
    "「{0}」というタイムゾーンはありません。Asia/Tokyo のような IANA 名で指定してください。"};
inline constexpr Message<1> kTooManyScheduledRuns{"The schedules run more often than the limit of {0} times in all.",
                                                  "スケジュールの実行回数が、合計の上限 {0} 回を超えています。"};

}  // namespace scalecalc::msg
