// A lab widget: its state, its panel and its chart.
#include <emscripten/emscripten.h>

#include "lab_types.hpp"
#include "state/lab_csv.hpp"
#include "state/lab_panel.hpp"
#include "state/measuring.hpp"

namespace {

using namespace coldplate;
using namespace coldplate::labs;
using namespace coldplate::state;
using namespace coldplate::wasm;

EMSCRIPTEN_DECLARE_VAL_TYPE(FigureValue);
EMSCRIPTEN_DECLARE_VAL_TYPE(Pinned);

void bind_results() {
  register_type<Figures>("Record<string, Figure>");
  register_type<FigureValue>("number | string | null");
  record<Figure>("Figure")
      .field("value", COLDPLATE_AS(FigureValue, &Figure::value))
      .field("unit", &Figure::unit)
      .field("text", &Figure::text);
  record<Step>("Step")
      .field("id", &Step::id)
      .field("title", &Step::title)
      .field("formula", &Step::formula)
      .field("numbers", &Step::numbers)
      .field("result", &Step::result)
      .field("source", &Step::source);
  record<Evaluation>("Evaluation")
      .field("inputs", &Evaluation::inputs)
      .field("outputs", &Evaluation::outputs)
      .field(
          "verdict", +[](const Evaluation& result) { return or_null(result.verdict); },
          +[](Evaluation&, const TextOrNull&) {})
      .field("summary", &Evaluation::summary)
      .field("steps", &Evaluation::steps)
      .field("warnings", &Evaluation::warnings);
}

void bind_state() {
  register_type<Pinned>("Inputs | null");
  record<LabState>("LabState")
      .field(
          "lab", +[](const LabState& state) { return std::string(state.lab->id); },
          +[](LabState& state, const std::string& id) { state.lab = *find_lab(id); })
      .field("inputs", &LabState::inputs)
      .field(
          "pinned", +[](const LabState& state) { return Pinned(state.pinned ? val(*state.pinned) : val::null()); },
          +[](LabState& state, const Pinned& inputs) {
            if (!inputs.isNull()) state.pinned = inputs.as<Inputs>();
          })
      .field("file", &LabState::file)
      .field("left", &LabState::left)
      .field("locked", &LabState::locked)
      .field("hide", &LabState::hide);
  record<Changed<LabState>>("LabChanged")
      .field("state", &Changed<LabState>::state)
      .field("problems", &Changed<LabState>::problems)
      .field("notices", &Changed<LabState>::notices);
}

void bind_panel() {
  register_type<std::variant<NumberControl, ChoiceControl>>("NumberControl | ChoiceControl");
  register_type<decltype(LabPanel::controls)>("(NumberControl | ChoiceControl)[]");
  record<Answer>("Answer")
      .field("question", &Answer::question)
      .field("figure", &Answer::figure)
      .field("note", &Answer::note)
      .field("secondFigure", &Answer::second_figure)
      .field("secondNote", &Answer::second_note)
      .field("sentence", &Answer::sentence);
  record<Offer>("Offer").field("label", &Offer::label).field("changes", &Offer::changes);
  record<Tick>("Tick").field("place", &Tick::place).field("label", &Tick::label).field("limit", &Tick::limit);
  record<WayBack>("WayBack")
      .field("remark", &WayBack::remark)
      .field("label", &WayBack::label)
      .field("changes", &WayBack::changes);
  record<NumberControl>("NumberControl")
      .field("key", &NumberControl::key)
      .field("label", &NumberControl::label)
      .field("help", &NumberControl::help)
      .field("front", &NumberControl::front)
      .field("locked", &NumberControl::locked)
      .field("number", &NumberControl::number)
      .field("suffix", &NumberControl::suffix)
      .field("unit", &NumberControl::unit)
      .field("slider", &NumberControl::slider)
      .field("ticks", &NumberControl::ticks)
      .field("wayBack", &NumberControl::way_back);
  record<ChoiceControl>("ChoiceControl")
      .field("key", &ChoiceControl::key)
      .field("label", &ChoiceControl::label)
      .field("help", &ChoiceControl::help)
      .field("front", &ChoiceControl::front)
      .field("locked", &ChoiceControl::locked)
      .field("choices", &ChoiceControl::choices)
      .field("value", &ChoiceControl::value)
      .field("takesFile", &ChoiceControl::takes_file);
  record<Readout>("Readout")
      .field("key", &Readout::key)
      .field("label", &Readout::label)
      .field("text", &Readout::text)
      .field("pinned", &Readout::pinned);
  record<Challenge>("Challenge")
      .field("prompt", &Challenge::prompt)
      .field("praise", &Challenge::praise)
      .field("met", &Challenge::met);
  record<PanelRequest>("PanelRequest")
      .field("menus", &PanelRequest::menus)
      .field("settings", &PanelRequest::settings)
      .field("working", &PanelRequest::working);
  record<LabPanel>("LabPanel")
      .field("title", &LabPanel::title)
      .field("answer", &LabPanel::answer)
      .field("offer", &LabPanel::offer)
      .field("pinnedFigure", &LabPanel::pinned_figure)
      .field("pinnedSecondFigure", &LabPanel::pinned_second_figure)
      .field("controls", &LabPanel::controls)
      .field("readouts", &LabPanel::readouts)
      .field("tone", &LabPanel::tone)
      .field("challenges", &LabPanel::challenges)
      .field("keys", &LabPanel::keys)
      .field("summary", &LabPanel::summary)
      .field("steps", &LabPanel::steps)
      .field("warnings", &LabPanel::warnings)
      .field("load", COLDPLATE_AS(Load, &LabPanel::load));
}

void bind_chart() {
  value_array<Box>("Box").element(&Box::x).element(&Box::y).element(&Box::width).element(&Box::height);
  record<Hotspot>("Hotspot")
      .field("box", &Hotspot::box)
      .field("label", &Hotspot::label)
      .field("changes", &Hotspot::changes);
  record<ChartRequest>("ChartRequest")
      .field("width", &ChartRequest::width)
      .field("seconds", &ChartRequest::seconds)
      .field("onCanvas", &ChartRequest::on_canvas)
      .field("glance", &ChartRequest::glance)
      .field("shown", &ChartRequest::shown);
  record<ChartView>("ChartView")
      .field("width", &ChartView::width)
      .field("height", &ChartView::height)
      .field("animated", &ChartView::animated)
      .field("draggable", &ChartView::draggable)
      .field("hotspots", &ChartView::hotspots)
      .field("svg", &ChartView::svg)
      .field("marks", &ChartView::marks)
      .field("measure", &ChartView::measure);
  record<Measuring>("Measuring")
      .field("done", &Measuring::done)
      .field("text", &Measuring::text)
      .field("found", &Measuring::found);
  record<LabView>("LabView").field("panel", &LabView::panel).field("chart", &LabView::chart);
}

}  // namespace

EMSCRIPTEN_BINDINGS(labs) {
  bind_results();
  bind_state();
  bind_panel();
  bind_chart();
  function("firstLab", +[] { return LabState(all_labs().front()); });
  function("labCommand", &lab_command);
  function("labView", &lab_view);
  function("labResult", +[](const LabState& state) { return Report(*state.lab, state.inputs).result(); });
  function(
      "labChart", +[](const LabState& state, const ChartRequest& request) {
        return chart_view({*state.lab, state.inputs, request.shown}, request);
      });
  // An instance measures once.
  function(
      "probeDevice", +[] {
        static DeviceProbe probe(emscripten_get_now);
        return measure_further(probe);
      });
  function("labCsv", &lab_csv);
}
