#include <gtest/gtest.h>

#include "tests/engine/replay/replays.h"

namespace scalecalc {
namespace {

std::string loadOf(const Json& file, const Json& options = Json::object()) {
  const Json result = replayOf({file}, options);
  return result.contains("reason")
             ? scalarText(result["reason"])
             : scalarText(result["scenario"]["start"]) + printJson(result["scenario"]["metrics"][0]["points"]);
}

TEST(Import, TablesReadAlikeHoweverTheyWereSaved) {
  const std::string expected = "2026-11-13T09:00:00Z[[0,41.5],[60,1200]]";
  EXPECT_EQ(
      loadOf(tableFile("Id,m1\nStatusCode,Complete\nLabel,Load\n2026/11/13 09:01:00,1200\n2026/11/13 09:00:00,41.5\n")),
      expected);
  EXPECT_EQ(loadOf(tableFile("Time,load\n1794560400000,4.15e1\n1794560460000,1200")), expected);
  EXPECT_EQ(
      loadOf(tableFile(
          "My report\n\nDatum;Zeit;Last\n13.11.2026;09:00;41,5\n;;\n13.11.2026;09:01;1.200,0\nTotal;;1241,5", ';')),
      expected);
  EXPECT_EQ(loadOf(tableFile("when\tload\n11/13/2026 9:00 AM\t41.5%\n11/13/2026 9:01 AM\t1,200", '\t')), expected);
  EXPECT_EQ(loadOf(tableFile("t,v\n2026-11-13 18:00,41.5\n2026-11-13 18:01,1200"), {{"timeZone", "Asia/Tokyo"}}),
            expected);
}

TEST(Import, WhatATableLeavesOpenIsAskedAbout) {
  const Json file = tableFile("t,v\n03/04/2026 09:00,1\n03/04/2026 09:01,2");
  EXPECT_TRUE(mentions(loadOf(file), "can be read as more than one date"));
  EXPECT_EQ(loadOf(file, {{"dateOrder", "dmy"}}), "2026-04-03T09:00:00Z[[0,1],[60,2]]");
  EXPECT_TRUE(
      mentions(loadOf(tableFile("t,v\n2026-11-13 09:00,1\n2026-11-13 09:01,oops")), "line 3: “oops” is not a number"));
}

// "label:role×datapoints", for each series.
std::string seriesIn(const std::vector<Json>& files, const Json& options = Json::object()) {
  const Json result = replayOf(files, options);
  std::string said;
  for (const Json& each : member(result, "series"))
    said += textIn(each, "label") + ":" + textIn(each, "role") + "×" + scalarText(each["datapoints"]) + " ";
  return said.empty() ? printJson(result) : said;
}

TEST(Import, ATableMayHaveARowForEachSeries) {
  const Json file = tableFile(
      "time,metric,value\n2026-11-12T12:00Z,CPUUtilization,40\n2026-11-12T12:00Z,DesiredTaskCount,4\n"
      "2026-11-12T12:01Z,CPUUtilization,50\n2026-11-12T12:01Z,DesiredTaskCount,7");
  EXPECT_EQ(seriesIn({file}), "CPUUtilization:cpu×2 DesiredTaskCount:desired×2 ");
  EXPECT_EQ(loadOf(file), "2026-11-12T12:00:00Z[[0,160],[60,350]]");
}

TEST(Import, OfRowsForEachServiceOnlyTheChosenOnesAreUsed) {
  const Json file = tableFile(
      "time,service,CPUUtilization,DesiredTaskCount\n2026-11-12T12:00Z,api,90,2\n2026-11-12T12:00Z,web,40,4\n"
      "2026-11-12T12:01Z,api,91,2\n2026-11-12T12:01Z,web,50,4");
  EXPECT_EQ(printJson(replayOf({file, jsonFile(kCpuPolicy)})["scenario"]["metrics"][0]["points"]),
            "[[0,160],[60,200]]");
}

TEST(Import, ASeriesWithNoNameTakesItsFiles) {
  const std::string rows = "2026-11-12T12:00Z,4\n2026-11-12T12:01Z,5";
  EXPECT_EQ(seriesIn({tableFile("time,value\n" + rows, ',', "cpu.csv"), tableFile(rows, ',', "desired.csv")}),
            "cpu.csv:cpu×2 desired.csv:desired×2 ");
}

TEST(Import, APercentageAloneAsksForTheCount) {
  const Json file = tableFile("time,CPUUtilization\n2026-11-12T12:00Z,40\n2026-11-12T12:01Z,80");
  EXPECT_EQ(replayOf({file})["questions"][0]["key"], "count");
  EXPECT_EQ(loadOf(file, {{"values", {{"count", 3}}}}), "2026-11-12T12:00:00Z[[0,120],[60,240]]");
}

TEST(Import, OfTwoTimeColumnsTheChosenOneIsNamed) {
  const Json file = tableFile("epoch,when,load\n1794484800,2026-11-12T12:00:00Z,1\n1794484860,2026-11-12T12:01:00Z,2");
  EXPECT_EQ(loadOf(file), "2026-11-12T12:00:00Z[[0,1],[60,2]]");
  EXPECT_TRUE(mentions(printJson(replayOf({file})["warnings"]), "“when”"));
}

TEST(Import, ATwoDigitYearIsAskedAbout) {
  const Json file = tableFile("t,load\n26/11/13 09:00,1\n26/11/13 09:01,2");
  EXPECT_TRUE(mentions(loadOf(file), "26/11/13"));
  EXPECT_EQ(loadOf(file, {{"dateOrder", "ymd"}}), "2026-11-13T09:00:00Z[[0,1],[60,2]]");
}

TEST(Import, ThousandsAreNotTakenForFractions) {
  EXPECT_EQ(loadOf(tableFile("Zeit;Last\n13.11.2026 09:00;950\n13.11.2026 09:01;1.200", ';')),
            "2026-11-13T09:00:00Z[[0,950],[60,1200]]");
  EXPECT_TRUE(mentions(loadOf(tableFile("t,load\n2026-11-13 09:00,950\n2026-11-13 09:01,1,200")), "line 3"));
}

TEST(Import, AMistypedKeyIsNamed) {
  const Json file = tableFile("t,load\n2026-11-13 09:00,1\n2026-11-13 09:01,2");
  const std::string warnings =
      printJson(replayOf({file}, {{"values", {{"Stgae", 1}}}, {"series", {{"laod", "ignore"}}}})["warnings"]);
  EXPECT_TRUE(mentions(warnings, "Stgae"));
  EXPECT_TRUE(mentions(warnings, "laod"));
}

}  // namespace
}  // namespace scalecalc
