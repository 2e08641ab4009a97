#include "state/journey.hpp"

namespace coldplate::state {

const exhibits::Exhibit* inner_of(const exhibits::Exhibit& exhibit) {
  return &exhibit == &exhibits::all_exhibits().front() ? nullptr : &exhibit - 1;
}

const exhibits::Exhibit* outer_of(const exhibits::Exhibit& exhibit) {
  return &exhibit == &exhibits::all_exhibits().back() ? nullptr : &exhibit + 1;
}

}  // namespace coldplate::state
