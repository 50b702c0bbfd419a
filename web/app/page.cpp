#include "web/app/page.h"

#include <utility>

#include "engine/words/catalog/page.h"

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

void Page::dispatch(Event event) {
  const ui::Pass pass(viewport_, fonts_, app.language(), std::move(event), effects);
  app.draw();
}

std::vector<Node> Page::layOut(const Viewport& viewport) {
  constexpr int kMostPasses = 5;
  viewport_ = viewport;
  for (int number = 1;; ++number) {
    ui::Pass pass(viewport_, fonts_, app.language(), {}, effects);
    app.draw();
    if (!pass.again || number == kMostPasses) return std::move(pass.nodes);
  }
}

Frame Page::frame(const Viewport& viewport) {
  std::vector<Node> nodes = layOut(viewport);
  const float height = std::ceil(std::ranges::find(nodes, Role::Main, &Node::role)->box.bottom()) + 12;
  const auto said = [&](const Text& text) { return text.in(app.language()); };
  // The elements catch up when a drag ends.
  return {app.dragging() ? TreeChanges() : mirror_.changesTo(std::move(nodes)),
          std::exchange(effects, {}),
          height,
          viewport.dark ? kDarkTheme : kLightTheme,
          said({"en", "ja"}),
          said(app.brief()),
          app.takesScenario(),
          said(msg::kCopied),
          said(msg::kCopyByHand),
          said(msg::kClose)};
}

}  // namespace scalecalc
