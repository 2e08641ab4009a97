#include "state/remarks.hpp"

namespace coldplate::state {

using base::Value;

Value Remarks::with(Value state) const {
  Value list = Value::list();
  for (const base::Problem& problem : problems)
    list.push(Value::record({{"field", problem.field}, {"message", problem.message}}));
  return Value::record({{"state", std::move(state)}, {"problems", list}, {"notices", Value::list_of(notices)}});
}

}  // namespace coldplate::state
