// What only the package's API asks for.
#include "lab_types.hpp"
#include "labs/describe_catalogue.hpp"
#include "labs/evaluate.hpp"
#include "labs/figures.hpp"
#include "state/story_panel.hpp"
#include "state/structure.hpp"

namespace {

using namespace coldplate;
using namespace coldplate::labs;
using namespace coldplate::state;
using namespace coldplate::wasm;

EMSCRIPTEN_DECLARE_VAL_TYPE(NumberOrNull);

void bind_labs() {
  register_type<std::variant<NumberInput, ChoiceInput>>("NumberInput | ChoiceInput");
  register_type<decltype(LabDescription::inputs)>("(NumberInput | ChoiceInput)[]");
  record<NumberInput>("NumberInput")
      .field("key", &NumberInput::key)
      .field("label", &NumberInput::label)
      .field("default", &NumberInput::initial)
      .field("assumption", &NumberInput::assumption)
      .field("unit", &NumberInput::unit)
      .field("min", &NumberInput::min)
      .field("max", &NumberInput::max)
      .field("whole", &NumberInput::whole)
      .field("stops", &NumberInput::stops);
  record<ChoiceInput>("ChoiceInput")
      .field("key", &ChoiceInput::key)
      .field("label", &ChoiceInput::label)
      .field("default", &ChoiceInput::initial)
      .field("assumption", &ChoiceInput::assumption)
      .field("choices", &ChoiceInput::choices);
  record<OutputName>("OutputName")
      .field("key", &OutputName::key)
      .field("label", &OutputName::label)
      .field("unit", &OutputName::unit);
  record<LabDescription>("LabDescription")
      .field("id", &LabDescription::id)
      .field("title", &LabDescription::title)
      .field("intro", &LabDescription::intro)
      .field("bigIdea", &LabDescription::big_idea)
      .field("inputs", &LabDescription::inputs)
      .field("outputs", &LabDescription::outputs);
}

void bind_exhibits() {
  value_array<std::array<double, 3>>("Size")
      .element(emscripten::index<0>())
      .element(emscripten::index<1>())
      .element(emscripten::index<2>());
  record<PartDescription>("PartDescription")
      .field("id", &PartDescription::id)
      .field("name", &PartDescription::name)
      .field("count", &PartDescription::count)
      .field("description", &PartDescription::description);
  record<ExhibitDescription>("ExhibitDescription")
      .field("id", &ExhibitDescription::id)
      .field("title", &ExhibitDescription::title)
      .field("variants", &ExhibitDescription::variants)
      .field("counts", &ExhibitDescription::counts)
      .field("sizeMm", &ExhibitDescription::size_mm)
      .field("parts", &ExhibitDescription::parts);
}

void bind_catalogue() {
  register_type<NumberOrNull>("number | null");
  record<Cell>("Cell").field("text", &Cell::text).field("value", COLDPLATE_AS(NumberOrNull, &Cell::value));
  record<Row>("Row")
      .field("id", &Row::id)
      .field("cells", &Row::cells)
      .field("date", &Row::date)
      .field("confidence", &Row::confidence)
      .field("derived", &Row::derived);
  record<Column>("Column").field("key", &Column::key).field("label", &Column::label);
  record<Table>("Table")
      .field("id", &Table::id)
      .field("title", &Table::title)
      .field("file", &Table::file)
      .field("columns", &Table::columns)
      .field("rows", &Table::rows);
}

}  // namespace

EMSCRIPTEN_BINDINGS(api) {
  bind_labs();
  bind_exhibits();
  bind_catalogue();
  function("labs", +[] { return describe_labs(); });
  function("stories", +[] { return describe_labs(all_stories()); });
  function("story", +[](const base::Value& id, const base::Value& inputs) { return tell(id, inputs); });
  function("exhibits", &describe_exhibits);
  function("catalogue", &describe_catalogue);
  function("evaluate", &evaluate);
  function("chart", &chart_of);
  function("figure", &figure_svg);
}
