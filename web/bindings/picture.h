#pragma once

#include <emscripten/val.h>
#include <imgui.h>

#include <vector>

#include "web/ui/theme.h"

namespace scalecalc {

// ImGui's last frame, as the `Picture` of shell/renderer/protocol.ts.
// Its bytes are views of the module's memory, which hold only until the next call.
inline emscripten::val lastPicture(Color background) {
  using emscripten::val;
  const auto bytesOf = [](const void* first, std::size_t count) {
    return val(emscripten::typed_memory_view(count, static_cast<const unsigned char*>(first)));
  };
  // Each child window has a list of its own, and the renderer takes one.
  static std::vector<ImDrawVert> vertices;
  static std::vector<ImDrawIdx> indices;
  vertices.clear();
  indices.clear();
  // A frame in which the atlas grew uses the old one too.
  ImVector<const ImTextureData*> textures;
  std::vector<double> batches;
  for (const ImDrawList* list : ImGui::GetDrawData()->CmdLists) {
    for (const ImDrawCmd& command : list->CmdBuffer) {
      const auto [left, top, right, bottom] = command.ClipRect;
      if (command.ElemCount == 0 || right <= left || bottom <= top) continue;
      if (!textures.contains(command.TexRef._TexData)) textures.push_back(command.TexRef._TexData);
      batches.insert(batches.end(), {static_cast<double>(textures.find_index(command.TexRef._TexData)), left, top,
                                     right, bottom, static_cast<double>(indices.size() + command.IdxOffset),
                                     static_cast<double>(command.ElemCount), static_cast<double>(vertices.size())});
    }
    vertices.insert(vertices.end(), list->VtxBuffer.begin(), list->VtxBuffer.end());
    indices.insert(indices.end(), list->IdxBuffer.begin(), list->IdxBuffer.end());
  }
  val atlases = val::array();
  for (const ImTextureData* texture : textures) {
    val atlas = val::object();
    atlas.set("width", texture->Width);
    atlas.set("height", texture->Height);
    atlas.set("alphas", bytesOf(texture->Pixels, texture->GetSizeInBytes()));
    atlases.call<void>("push", atlas);
  }
  val picture = val::object();
  picture.set("width", ImGui::GetIO().DisplaySize.x);
  picture.set("background", background);
  picture.set("vertices", bytesOf(vertices.data(), vertices.size() * sizeof(ImDrawVert)));
  picture.set("indices", bytesOf(indices.data(), indices.size() * sizeof(ImDrawIdx)));
  picture.set("atlases", atlases);
  picture.set("batches", val::array(batches));
  return picture;
}

}  // namespace scalecalc
