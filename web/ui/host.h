#pragma once

#include <string>

#include "engine/base/input/json.h"

namespace scalecalc {

// What passes between the page and the shell that hosts it.

// What the user did to one of the real elements.
enum class EventKind { None, Press, Pick, Type, Commit, Cancel, Key, Undo, Redo };
struct Event {
  EventKind kind = EventKind::None;
  std::string id;
  std::string text;  // What is in the box, or the key's name.
  int index = 0;     // Of the option that was picked.
};

// The mouse or a finger on a chart, in CSS pixels of the document.
struct Pointer {
  float x = 0;
  float y = 0;
  bool pressed = false;  // Just now.
  bool down = false;
  float zoom = 0;  // In doublings.
  float pan = 0;
};

// Work that the engine does in a worker.
enum class Job { Replay, FetchScript, Tune, Export };

// What the shell tells the page unbidden. Those from Reading on are about a job.
enum class NewsKind {
  Copied,
  PasteRefused,
  LinkLength,
  ScenarioFile,
  ScenarioRefused,
  Files,
  FilesRefused,
  Reading,
  Progress,
  Result,
  Problem,
  Failure
};
struct News {
  NewsKind kind = NewsKind::Result;
  Job job = Job::Replay;
  std::string text;
  int number = 0;  // A length, a percentage, or how many files the user has given.
  Json data;
};

// What only the shell can do.
enum class EffectKind {
  CopyText,
  CopyLink,
  CopyMarkdown,
  CopyBrief,
  RunJob,
  CancelJob,
  SaveText,
  SaveScenario,
  SaveCsv,
  SavePicture,
  PickFiles,
  PickFolder,
  Paste,
  RemoveFile,
  PushAddress,
  ReplaceAddress,
  Remember,
  Forget,
  Focus,
  Reveal
};
struct Effect {
  EffectKind kind = EffectKind::Focus;
  std::string id;  // An element's, or the name to save or remember something under.
  std::string text;
  Json data;
  Job job = Job::Replay;
};

struct Viewport {
  float width = 1'280;
  float pixelRatio = 1;
  bool dark = false;
  bool graphics = true;  // Without WebGL only the real elements are seen.
};

}  // namespace scalecalc
