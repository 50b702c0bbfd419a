#include "engine/aws/metrics/expression.h"

#include "engine/base/text/format.h"
#include "tests/engine/scenarios.h"

namespace scalecalc {
namespace {

// Each series is its datapoints with a space between, and "-" for one that is missing.
std::string evaluated(std::string_view text, const std::map<std::string, std::string>& series) {
  Expression expression = *Expression::parse(text);
  std::vector<Text> results;
  for (std::size_t period = 0; period < splitAt(series.begin()->second, ' ').size(); ++period) {
    std::vector<double> datapoints;
    for (const std::string& name : expression.operands())
      datapoints.push_back(datapointOf(typedAmount(splitAt(series.at(name), ' ')[period]).value_or(kMissing)));
    const Micro reading = readingOfDatapoint(expression.evaluate(datapoints));
    results.emplace_back(reading == kMissing ? "-" : exactDecimal(reading));
  }
  return joined(results, " ").en;
}

TEST(MetricMath, FollowsTheTablesOfAwssGuide) {
  const std::map<std::string, std::string> compared{{"a", "30 20 0 0"}, {"b", "20 - 20 -"}};
  EXPECT_EQ(evaluated("a < b", compared), "0 0 1 0");
  EXPECT_EQ(evaluated("a >= 30", compared), "1 0 0 0");
  EXPECT_EQ(evaluated("a > 15 AND b > 15", compared), "1 0 0 0");
  EXPECT_EQ(evaluated("a > 25 || b > 15", compared), "1 0 1 0");
  const std::map<std::string, std::string> chosen{{"a", "1 1 0 0 -"}, {"b", "30 - 0 0 30"}, {"c", "0 0 20 - 20"}};
  EXPECT_EQ(evaluated("IF(a, b, c)", chosen), "30 0 20 0 -");
  EXPECT_EQ(evaluated("IF(a, 5, c)", chosen), "5 5 20 - -");
  EXPECT_EQ(evaluated("IF(a, b, 5)", chosen), "30 0 5 5 -");
  EXPECT_EQ(evaluated("IF(c < 10, c)", chosen), "0 0 - - -");
}

TEST(MetricMath, OnlyAFilledCountWakesAWorker) {
  const std::map<std::string, std::string> series{{"q", "90 90"}, {"n", "4 -"}};
  EXPECT_EQ(evaluated("q / n", series), "22.5 -");
  EXPECT_EQ(evaluated("IF(n > 0, q / n, q)", series), "22.5 -");
  EXPECT_EQ(evaluated("IF(FILL(n, 0) > 0, q / FILL(n, 0), q)", series), "22.5 90");
  EXPECT_EQ(evaluated("CEIL(q / MAX([n, 1]))", series), "23 90");
}

TEST(MetricMath, HasTheUsualPrecedenceAndFunctions) {
  const std::map<std::string, std::string> series{{"a", "7 - -"}, {"b", "2 4 -"}};
  EXPECT_EQ(evaluated("a - b - 1 + 2 * 3 ^ 2 / -(-6)", series), "7 0 -");
  EXPECT_EQ(evaluated("FLOOR(a / b) + ABS(b - a)", series), "8 4 -");
  EXPECT_EQ(evaluated("SUM([a, b]) + AVG([a, b]) + MIN([a, b])", series), "15.5 6 -");
  EXPECT_EQ(evaluated("b ^ 1.5 + b ^ -1", series), "3.328427 8.25 -");
  EXPECT_EQ(evaluated("FILL(b, REPEAT)", series), "2 4 4");
}

TEST(MetricMath, ExplainsAFaultAtItsPlace) {
  const auto faultOf = [](const std::string& text) { return Expression::parse(text).error().en; };
  EXPECT_EQ(faultOf("q / (n + 1"), "At character 11: “)” is needed here.");
  EXPECT_TRUE(faultOf("q / / n").starts_with("At character 5: a number"));
  EXPECT_TRUE(faultOf("1 + RATE(q)").starts_with("At character 5: RATE is not evaluated"));
  EXPECT_TRUE(mentions(faultOf("MAX(q)"), "only on a list"));
  EXPECT_TRUE(mentions(faultOf("q ÷ n"), "“÷” cannot come here"));
  EXPECT_TRUE(Expression::parse(std::string(32, '(') + "q" + std::string(32, ')')));
  EXPECT_TRUE(mentions(faultOf(std::string(33, '(') + "q" + std::string(33, ')')), "limit of 32 levels"));
  EXPECT_TRUE(mentions(faultOf(std::string(2'049, 'q')), "limit of 2,048"));
}

TEST(MetricMath, AScenarioRefusesANameThatIsNoMetricsOrItsOwn) {
  const auto problemOf = [](const std::string& first, const std::string& second) {
    return documentWith("'metrics': [{'name': 'a', 'expression': '" + first + "'}, {'name': 'b', 'expression': '" +
                        second + "'}]")
        .error()
        .told()
        .en;
  };
  EXPECT_TRUE(mentions(problemOf("b", "a + 1"), "metrics[0].expression: It depends on its own result"));
  EXPECT_TRUE(mentions(problemOf("b", "c"), "metrics[1].expression: There is no metric “c”"));
}

TEST(MetricMath, RenamesOnlyItsOperands) {
  EXPECT_EQ(
      withOperandsRenamed("IF (a AND b,FILL(a, REPEAT), 1.5)", [](const std::string& name) { return name + "2"; }),
      "IF (a2 AND b2,FILL(a2, REPEAT), 1.5)");
}

}  // namespace
}  // namespace scalecalc
