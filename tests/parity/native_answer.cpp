// Answers one request a line ("command JSON"), so that tests can compare it with the WebAssembly build.
#include <iostream>
#include <string>

#include "engine/api/api.h"

int main() {
  std::string command;
  std::string request;
  while (std::cin >> command && std::getline(std::cin, request))
    std::cout << scalecalc::answer(command, request) << '\n';
}
