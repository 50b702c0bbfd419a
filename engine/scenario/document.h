#pragma once

#include <span>

#include "engine/base/input/json.h"
#include "engine/base/request.h"
#include "engine/scenario/scenario.h"

namespace scalecalc {

// How a scenario was being looked at. Links and files keep it under the key "view".
struct ViewSettings {
  std::optional<Seconds> fromSeconds;
  std::optional<Seconds> toSeconds;
  std::optional<Seconds> cursorSeconds;
  bool elapsedTime = false;  // Even though the scenario has a start.
  bool operator==(const ViewSettings&) const = default;
};
Inputs inputsOf(ViewSettings& view);

// What a link or a scenario file holds.
struct Document {
  Scenario scenario;
  std::optional<Scenario> pinned;  // A, where the scenario is B.
  ViewSettings view;
  bool operator==(const Document&) const = default;
};

// A host may pass a long list of points as a `Column` of these numbers, which spares parsing it.
Checked<Document> readDocument(const Json& json, std::span<const double> numbers = {});

// Leaves defaults out, and puts in the list price in use.
Json scenarioJson(const Scenario& scenario);
Json documentJson(const Document& document);
// What `documentJson` gave, as a link may hold it: only what is simulated or shown, with its secrets masked.
// `ownAccount` is the id of the service's account, where the caller still knows it.
Json sharedDocumentOf(Json document, const std::string& ownAccount = {});

// From a request's `scenario`, or from its `text`, which is a file's content.
Checked<Document> documentFrom(const Request& request);

}  // namespace scalecalc
