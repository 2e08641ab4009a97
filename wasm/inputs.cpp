// What labs and stories share.
#include "lab_types.hpp"

using namespace coldplate::labs;
using namespace coldplate::wasm;

EMSCRIPTEN_BINDINGS(inputs) {
  register_type<Inputs>("Inputs");
  record<Choice>("Choice")
      .field("id", &Choice::id)
      .field("label", &Choice::label)
      .field("group", &Choice::group)
      .field("keywords", &Choice::keywords);
}
