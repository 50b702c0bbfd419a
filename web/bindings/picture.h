#pragma once

#include <emscripten/val.h>
#include <imgui.h>

#include <map>

#include "web/ui/theme.h"

namespace scalecalc {

// ImGui's last frame, as the `Picture` of shell/renderer/protocol.ts.
inline emscripten::val lastPicture(Color background) {
  using emscripten::val;
  // A view would be cloned together with the module's whole memory.
  const auto copyOf = [](const auto* first, int count) {
    return val(emscripten::typed_memory_view(count, first)).template call<val>("slice");
  };
  const ImDrawList& list = *ImGui::GetBackgroundDrawList();
  // A frame in which the atlas grew uses the old one too.
  std::map<const ImTextureData*, val> atlases;
  val batches = val::array();
  for (const ImDrawCmd& command : list.CmdBuffer) {
    const auto [left, top, right, bottom] = command.ClipRect;
    if (command.ElemCount == 0 || right <= left || bottom <= top) continue;
    const ImTextureData* texture = command.TexRef._TexData;
    const auto [atlas, fresh] = atlases.try_emplace(texture, val::object());
    if (fresh) {
      atlas->second.set("width", texture->Width);
      atlas->second.set("height", texture->Height);
      atlas->second.set("alphas", copyOf(texture->Pixels, texture->GetSizeInBytes()));
    }
    val clip = val::object();
    clip.set("left", left);
    clip.set("top", top);
    clip.set("right", right);
    clip.set("bottom", bottom);
    val batch = val::object();
    batch.set("atlas", atlas->second);
    batch.set("clip", clip);
    batch.set("firstIndex", command.IdxOffset);
    batch.set("indexCount", command.ElemCount);
    batches.call<void>("push", batch);
  }
  val picture = val::object();
  picture.set("width", ImGui::GetIO().DisplaySize.x);
  picture.set("background", background);
  picture.set("vertices",
              copyOf(reinterpret_cast<const unsigned char*>(list.VtxBuffer.Data), list.VtxBuffer.size_in_bytes()));
  picture.set("indices", copyOf(list.IdxBuffer.Data, list.IdxBuffer.Size));
  picture.set("batches", batches);
  return picture;
}

}  // namespace scalecalc
