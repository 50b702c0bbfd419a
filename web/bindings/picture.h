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
  const auto bytesOf = [](const void* first, int count) {
    return val(emscripten::typed_memory_view(count, static_cast<const unsigned char*>(first)));
  };
  const ImDrawList& list = *ImGui::GetBackgroundDrawList();
  // A frame in which the atlas grew uses the old one too.
  ImVector<const ImTextureData*> textures;
  std::vector<double> batches;
  for (const ImDrawCmd& command : list.CmdBuffer) {
    const auto [left, top, right, bottom] = command.ClipRect;
    if (command.ElemCount == 0 || right <= left || bottom <= top) continue;
    if (!textures.contains(command.TexRef._TexData)) textures.push_back(command.TexRef._TexData);
    batches.insert(batches.end(),
                   {static_cast<double>(textures.find_index(command.TexRef._TexData)), left, top, right, bottom,
                    static_cast<double>(command.IdxOffset), static_cast<double>(command.ElemCount)});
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
  picture.set("vertices", bytesOf(list.VtxBuffer.Data, list.VtxBuffer.size_in_bytes()));
  picture.set("indices", bytesOf(list.IdxBuffer.Data, list.IdxBuffer.size_in_bytes()));
  picture.set("atlases", atlases);
  picture.set("batches", val::array(batches));
  return picture;
}

}  // namespace scalecalc
