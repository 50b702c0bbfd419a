#pragma once

#include <functional>
#include <optional>
#include <vector>

#include "engine/aws/model.h"
#include "engine/aws/pricing.h"
#include "engine/base/coverage.h"
#include "engine/scenario/scenario.h"

namespace scalecalc {

struct Figure {
  Text label;
  Text value;
  Text range;

  Text line() const;
};

struct Column {
  Text title;
  bool numeric = false;
  bool compared = false;  // With the column before it, which it must stay beside.
};

using Row = std::vector<Text>;

// Rows are made on demand, since a page shows a few of what may be 100,000.
struct Table {
  Text title;
  std::vector<Column> columns;
  std::size_t rowCount = 0;
  std::function<Row(std::size_t)> row;
  std::string id;  // Set if the page picks it out of its report.
};

// A part of a longer report, under its own heading: some lines, and then a table if it has rows.
struct Section {
  std::string id;
  Text title;
  std::vector<Text> lines;
  Table table;
};

// An answer in words. The page, the terminal and Markdown each lay out this same value.
struct Report {
  Text subject;  // What is modelled.
  Text lead;     // Lead, headline and tail read as one sentence.
  Text headline;
  Text range;  // Of the headline.
  Text tail;
  Text working;
  Text evidence;  // What the working rests on.
  Text footnote;  // Detail, in small print.
  // What a pasted answer needs beside its sentence to stand alone: the settings, the cost and the clock. It leads with
  // what matters most.
  std::vector<Text> particulars;
  std::vector<Text> paragraphs;
  Fix fix;          // The one thing to do about it.
  Text aboutModel;  // How it was worked out, how well the model fits, and what makes the ranges wide. It comes last, or
                    // folded away.
  Diagnostics findings;  // Those that the paragraphs do not tell.
  Coverage coverage;
  std::vector<Figure> figures;
  std::vector<Section>
      sections;  // Where there are any, they are the whole of the Markdown, and the tables are only detail.
  std::vector<Table> tables;
  Table inputs;
  Table assumptions;

  Text sentence() const;
  // It must have one with that id.
  const Table& table(std::string_view id) const;
  // The findings, and then what was left unread.
  std::vector<Text> graveCautions() const;
  // Those, and then what was assumed.
  std::vector<Text> cautions() const;
};

Table tableOf(Text title, std::vector<Column> columns, std::vector<Row> rows);
Table withId(std::string id, Table table);
// With just those of its columns, in that order.
Table withColumns(const Table& table, std::span<const std::size_t> kept);
Table inputsTable(std::vector<Row> rows);
Table assumptionsTable(const Assumptions& assumptions);

// Sets the report's table of them, and cautions about those that were changed.
void addAssumptions(Report& report, const Assumptions& assumptions);

// On EC2 these speak of instances.
Text unitName(Platform platform);
Text taskCount(Count tasks, Platform platform = Platform::Ecs);
// It is in the unit that suits `largest`, if that is given.
Text taskTime(std::int64_t taskSeconds, Platform platform = Platform::Ecs, std::int64_t largest = 0);
// Of what is billed, which on hosts is their own time.
Text billedTime(std::int64_t taskSeconds, const Scenario& scenario, std::int64_t largest = 0);
// The words, with the price's region after them if it has one.
Text inRegion(const Text& words, const std::optional<Price>& price);
// 128 task-hours · $7.91, or without the cost where there is no price.
Text withCost(const Text& amount, std::int64_t taskSeconds, const std::optional<Price>& price);

Text messageCount(Count messages);
// "Target: 50" and the like, from those rows of the inputs that have these labels, in the labels' order.
std::vector<Text> settingsNamed(const Table& inputs, const std::vector<Text>& labels);

// The size with a plus or a minus, or "same".
Text signedText(std::int64_t difference, const Text& size);
}  // namespace scalecalc
