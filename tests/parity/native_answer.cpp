// Answers one request a line ("command JSON"), so that tests can compare it with the WebAssembly build.
#include <iostream>

#include "engine/api/api.h"

int main() {
  std::string command;
  std::string request;
  while (std::cin >> command && std::getline(std::cin, request)) {
    const scalecalc::Reply reply = scalecalc::answer(command, request);
    std::cout << scalecalc::printJson({{"json", reply.json}, {"numbers", reply.numbers}}) << '\n';
  }
}
