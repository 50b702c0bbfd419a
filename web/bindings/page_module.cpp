#include <emscripten/bind.h>

#include "web/app/page.h"
#include "web/bindings/fields.h"
#include "web/bindings/picture.h"
#include "web/bindings/zones.h"

namespace scalecalc::bound {

namespace {

using emscripten::function;
using emscripten::register_type;

EMSCRIPTEN_DECLARE_VAL_TYPE(Picture);

Page& page() {
  static Page* const kPage = new Page(askHostForOffset);
  return *kPage;
}

void bindTypes() {
  bindEnum<Role::Cell>("Role");
  bindEnum<Align::Right>("Align");
  bindEnum<EventKind::Redo>("EventKind");
  bindEnum<Job::Export>("Job");
  bindEnum<NewsKind::Failure>("NewsKind");
  bindEnum<EffectKind::Reveal>("EffectKind");
  emscripten::value_array<Setting>("Pair").element(&Setting::key).element(&Setting::value);
  bindObject<Viewport, &Viewport::width, &Viewport::pixelRatio, &Viewport::dark, &Viewport::graphics>("Viewport");
  bindObject<Event, &Event::kind, &Event::id, &Event::text, &Event::index>("PageEvent");
  bindObject<Pointer, &Pointer::x, &Pointer::y, &Pointer::pressed, &Pointer::down, &Pointer::zoom, &Pointer::pan>(
      "Pointer");
  bindObject<News, &News::kind, &News::job, &News::text, &News::number, &News::data>("News");
  bindObject<Effect, &Effect::kind, &Effect::id, &Effect::text, &Effect::data, &Effect::job>("Effect");
  bindObject<Opening, &Opening::pairs, &Opening::scenario, &Opening::fault, &Opening::browserLanguage, &Opening::zone,
             &Opening::nowSeconds, &Opening::kept, &Opening::local>("Opening");
  bindObject<Link, &Link::pairs, &Link::scenario, &Link::local>("Link");
  bindObject<Rect, &Rect::x, &Rect::y, &Rect::width, &Rect::height>("Rect");
  bindObject<Type, &Type::size, &Type::lineHeight, &Type::bold>("TypeFace");
  bindObject<Theme, &Theme::page, &Theme::card, &Theme::border, &Theme::control, &Theme::ink, &Theme::muted,
             &Theme::accent, &Theme::danger>("Theme");
  bindObject<Node, &Node::role, &Node::id, &Node::parent, &Node::box, &Node::text, &Node::name, &Node::value,
             &Node::hint, &Node::noteId, &Node::options, &Node::type, &Node::align, &Node::color, &Node::fill,
             &Node::on, &Node::invalid, &Node::disabled, &Node::browserDraws>("TreeNode");
  bindObject<TreeChanges, &TreeChanges::changed, &TreeChanges::order>("TreeChanges");
  bindObject<Frame, &Frame::tree, &Frame::effects, &Frame::height, &Frame::colors, &Frame::language, &Frame::brief,
             &Frame::takesScenario, &Frame::copied, &Frame::copyByHand, &Frame::close>("Frame");
}

}  // namespace

// The shell's types of all this are generated from it.
EMSCRIPTEN_BINDINGS(page) {
  register_type<Unknown>("unknown");
  register_type<List<std::string>>("string[]");
  register_type<List<Node>>("TreeNode[]");
  register_type<List<Effect>>("Effect[]");
  register_type<List<Setting>>("[string, string][]");
  register_type<Picture>("import('../../shell/renderer/protocol.ts').Picture");
  bindTypes();
  function("setZones", &setZones);
  function(
      "setFonts", +[](std::string regular, std::string bold, std::string japanese, std::string japaneseBold) {
        page().setFonts(std::move(regular), std::move(bold), std::move(japanese), std::move(japaneseBold));
      });
  function("open", +[](const Opening& opening) { page().app.open(opening); });
  function("dispatch", +[](const Event& event) { page().dispatch(event); });
  function("hear", +[](const News& news) { page().app.hear(news); });
  function("point", +[](const Pointer& pointer) { page().app.point(pointer); });
  function("frame", +[](const Viewport& viewport) { return page().frame(viewport); });
  function("picture", +[](Color background) { return Picture(lastPicture(background)); });
  function("link", +[](bool forAddress) { return page().app.link(forAddress); });
  function("brief", +[](const std::string& address) { return page().app.brief(address); });
  function("markdown", +[](const std::string& address) { return page().app.markdown(address); });
  function("editedScenario", +[] { return toHost(page().app.editedScenario()); });
}

}  // namespace scalecalc::bound
