// The page's module: the ImGui front end.
#include <emscripten/bind.h>

#include "web/app/page.h"
#include "web/bindings/picture.h"
#include "web/bindings/zones.h"

namespace scalecalc {
namespace {

Page& page() {
  static Page* const kPage = new Page(askHostForOffset);
  return *kPage;
}

std::string frame(const Viewport& viewport) { return page().frame(viewport); }

void setFonts(std::string regular, std::string bold, std::string japaneseRegular, std::string japaneseBold) {
  page().setFonts(std::move(regular), std::move(bold), std::move(japaneseRegular), std::move(japaneseBold));
}

std::string dispatch(std::string id, std::string kind, std::string value) {
  return page().dispatch({std::move(id), std::move(kind), std::move(value)});
}

void open(const std::string& request) { page().app.open(parseJson(request).value_or(Json())); }
std::string link(bool forAddress) { return printJson(page().app.link(forAddress)); }
std::string exportedJson(const std::string& kind) { return printJson(page().app.exported(kind)); }
std::string markdown(const std::string& address) { return page().app.markdown(address); }

}  // namespace

EMSCRIPTEN_BINDINGS(page) {
  emscripten::value_object<Viewport>("Viewport")
      .field("width", &Viewport::width)
      .field("top", &Viewport::top)
      .field("height", &Viewport::height)
      .field("pixelRatio", &Viewport::pixelRatio)
      .field("dark", &Viewport::dark)
      .field("graphics", &Viewport::graphics);
  emscripten::function("setFonts", &setFonts);
  emscripten::function("frame", &frame);
  emscripten::function("picture", &lastPicture);
  emscripten::function("dispatch", &dispatch);
  emscripten::function("open", &open);
  emscripten::function("setZones", &setZones);
  emscripten::function("pointer", &Page::point);
  emscripten::function("exported", &exportedJson);
  emscripten::function("link", &link);
  emscripten::function("markdown", &markdown);
}

}  // namespace scalecalc
