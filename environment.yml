name: scalecalc
channels:
  - conda-forge
dependencies:
  - emscripten=4.0.9
  - clangxx=21
  - compiler-rt=21
  - clang-tools=21
  - cmake=4
  - ninja=1
  - gtest=1.18
  - nlohmann_json=3.12
  - fmt=12
  - nodejs=26
