// The page's module: the ImGui front end on a WebGL 2 canvas.
#include <GLES3/gl3.h>
#include <emscripten/bind.h>
#include <emscripten/html5_webgl.h>
#include <imgui_impl_opengl3.h>

#include <array>
#include <map>

#include "web/app/page.h"
#include "web/bindings/zones.h"

namespace scalecalc {
namespace {

Page& page() {
  static Page* const kPage = new Page(askHostForOffset);
  return *kPage;
}

bool startGraphics(const std::string& canvasSelector) {
  page();
  EmscriptenWebGLContextAttributes attributes;
  emscripten_webgl_init_context_attributes(&attributes);
  attributes.majorVersion = 2;
  attributes.alpha = false;
  attributes.depth = false;
  attributes.antialias = false;
  const auto context = emscripten_webgl_create_context(canvasSelector.c_str(), &attributes);
  return context != 0 && emscripten_webgl_make_context_current(context) == EMSCRIPTEN_RESULT_SUCCESS &&
         ImGui_ImplOpenGL3_Init();
}

// Whatever the lost context held is made again by the next frame.
void forgetGraphics() { ImGui_ImplOpenGL3_DestroyDeviceObjects(); }

std::string frame(const Viewport& viewport) {
  if (viewport.graphics) ImGui_ImplOpenGL3_NewFrame();
  return page().frame(viewport);
}

// Puts the last frame on the canvas.
void paint(Color background) {
  const auto channel = [&](int shift) { return static_cast<float>((background >> shift) & 0xFF) / 255; };
  glClearColor(channel(16), channel(8), channel(0), 1);
  glClear(GL_COLOR_BUFFER_BIT);
  ImGui_ImplOpenGL3_RenderDrawData(ImGui::GetDrawData());
}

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
  emscripten::function("startGraphics", &startGraphics);
  emscripten::function("forgetGraphics", &forgetGraphics);
  emscripten::function("setFonts", &setFonts);
  emscripten::function("frame", &frame);
  emscripten::function("paint", &paint);
  emscripten::function("dispatch", &dispatch);
  emscripten::function("open", &open);
  emscripten::function("setZones", &setZones);
  emscripten::function("pointer", &Page::point);
  emscripten::function("exported", &exportedJson);
  emscripten::function("link", &link);
  emscripten::function("markdown", &markdown);
}

}  // namespace scalecalc

// Stands in for glGetIntegerv in ImGui's back end, which saves and restores the GL state around every frame.
// Nothing else uses the context, so the answers never change, and asking would wait for the GPU.
extern "C" void rememberedGetIntegerv(GLenum name, GLint* values) {
  static auto* const kRemembered = new std::map<GLenum, std::array<GLint, 4>>;
  const auto [known, fresh] = kRemembered->try_emplace(name);
  if (fresh) glGetIntegerv(name, known->second.data());
  std::copy_n(known->second.begin(), name == GL_VIEWPORT || name == GL_SCISSOR_BOX ? 4 : 1, values);
}
