#include "web/app/page.h"

#include <imgui_internal.h>

#include <cmath>

#include "engine/text/catalog/page.h"

namespace scalecalc {

Page::Page(ZoneLookup zones) : app(zones) {
  ImGui::CreateContext();
  ImGuiIO& io = ImGui::GetIO();
  io.IniFilename = nullptr;
  // Glyphs are rasterised on demand whether or not WebGL is there to show them.
  io.BackendFlags |= ImGuiBackendFlags_RendererHasTextures;
  io.Fonts->TexDesiredFormat = ImTextureFormat_Alpha8;
}

Page::~Page() { ImGui::DestroyContext(); }

ImFont* Page::addFont(std::string latin, std::string japanese) {
  const auto add = [&](std::string file, float heightPerEm, bool merged) {
    std::string& kept = fontFiles_.emplace_back(std::move(file));
    ImFontConfig config;
    config.FontDataOwnedByAtlas = false;
    config.MergeMode = merged;
    return ImGui::GetIO().Fonts->AddFontFromMemoryTTF(kept.data(), static_cast<int>(kept.size()), 16 * heightPerEm,
                                                      &config);
  };
  add(std::move(latin), kLatinHeightPerEm, false);
  return add(std::move(japanese), kJapaneseHeightPerEm, true);
}

void Page::setFonts(std::string regular, std::string bold, std::string japaneseRegular, std::string japaneseBold) {
  fonts_ = {addFont(std::move(regular), std::move(japaneseRegular)), addFont(std::move(bold), std::move(japaneseBold))};
}

std::vector<Node> Page::pass(Event event) {
  ImGuiIO& io = ImGui::GetIO();
  io.DisplaySize = {std::round(viewport_.width * viewport_.pixelRatio),
                    std::round(viewport_.height * viewport_.pixelRatio)};
  ImGui::NewFrame();
  std::vector<Node> nodes;
  {
    Painter painter(*ImGui::GetBackgroundDrawList(), fonts_, viewport_.pixelRatio, viewport_.top);
    Ui ui(painter, viewport_.dark ? kDarkTheme : kLightTheme, app.language(), std::move(event), effects_);
    ui.pointer = {
        {io.MousePos.x, io.MousePos.y}, ImGui::IsMouseClicked(0), io.MouseDown[0], io.MouseWheel, io.MouseWheelH};
    ui.hasGraphics = viewport_.graphics;
    height_ = app.draw(ui, viewport_.width);
    nodes = ui.takeNodes();
  }
  ImGui::Render();
  return nodes;
}

Json Page::takeEffects() {
  Json effects = Json::array();
  for (const Effect& effect : std::exchange(effects_, {})) push(effects, Json::array({effect.kind, effect.argument}));
  return effects;
}

void Page::point(float x, float y, bool down, float zoom, float pan) {
  ImGuiIO& io = ImGui::GetIO();
  io.AddMousePosEvent(x, y);
  io.AddMouseButtonEvent(0, down);
  io.AddMouseWheelEvent(pan, zoom);
}

std::string Page::dispatch(Event event) {
  pass(std::move(event));
  return printJson(takeEffects());
}

std::string Page::frame(const Viewport& viewport) {
  viewport_ = viewport;
  Json changes = mirror_.changesTo(pass({}));
  const Theme& theme = viewport.dark ? kDarkTheme : kLightTheme;
  const Language language = app.language();
  put(changes, "height", std::lround(height_));
  put(changes, "brief", app.brief().in(language));
  put(changes, "lang", language == Language::Japanese ? "ja" : "en");
  put(changes, "takesScenario", app.takesScenario());
  put(changes, "revision", app.revision());
  put(changes, "effects", takeEffects());
  // ImGui takes one click a frame, so a quick press and release needs another.
  put(changes, "again", !ImGui::GetCurrentContext()->InputEventsQueue.empty());
  put(changes, "colors",
      {{"page", theme.page},
       {"card", theme.card},
       {"border", theme.border},
       {"control", theme.control},
       {"ink", theme.ink},
       {"muted", theme.muted},
       {"accent", theme.accent},
       {"accent-fill", theme.accentFill},
       {"danger", theme.danger}});
  put(changes, "words",
      {{"copyByHand", Text(msg::kCopyByHand).in(language)},
       {"close", Text(msg::kClose).in(language)},
       {"copied", Text(msg::kCopied).in(language)}});
  return printJson(changes);
}

}  // namespace scalecalc
