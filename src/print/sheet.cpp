#include "print/sheet.hpp"

#include <algorithm>

#include "base/format.hpp"
#include "base/strings.hpp"
#include "chart/chart_svg.hpp"
#include "labs/read_inputs.hpp"
#include "labs/report.hpp"
#include "print/comic.hpp"
#include "print/drawing.hpp"
#include "print/format_1.hpp"
#include "print/question_bank.hpp"
#include "print/sheet_fit.hpp"
#include "print/sheet_order.hpp"
#include "print/sheet_questions.hpp"
#include "print/young_bars.hpp"
#include "state/code.hpp"
#include "state/lab_state.hpp"
#include "state/setup.hpp"
#include "teach/lesson_link.hpp"
#include "teach/marking.hpp"
#include "teach/share.hpp"

namespace coldplate::print {
namespace {

using base::Value;

// A seed must go on giving the questions that it gave, so a sheet leaves out the parts that were added later.
size_t asked_parts(const state::ExhibitState& state) {
  const auto all = static_cast<double>(state.exhibit->parts.size());
  return static_cast<size_t>(sheet_plan(state.exhibit->id)["parts"].number(all));
}

std::vector<Message> part_names(const Value& setup) {
  const state::ExhibitState state = state::ExhibitState::from_value(setup);
  std::vector<Message> names;
  names.reserve(state.exhibit->parts.size());
  for (const std::string& id : state.exhibit->parts) names.push_back(state.part_text(id));
  names.resize(asked_parts(state));
  return names;
}

// The teacher's model, opened up so that every numbered part shows.
std::string parts_figure(const Value& setup) {
  state::ExhibitState state(**exhibits::find_exhibit(setup["exhibit"]));
  const double usual_count = state.count;
  state::Remarks none;
  state.merge(sheet_plan(state.exhibit->id)["figure"], none);
  state.variant = setup["variant"].text();
  if (setup["count"].number(usual_count) != usual_count) state.count = std::max(1.0, setup["count"].number());
  state.labels = true;
  return drawing(state, {.size = {820, 560}, .line = true, .unnamed = true, .most_labels = asked_parts(state)});
}

float chart_width(bool whole_width) { return whole_width ? 680 : 300; }

std::string figure_of(const Value& setup, bool whole_width) {
  if (setup.has("lab")) {
    const state::LabState state = state::LabState::from_value(setup);
    const labs::Report report(*state.lab, state.inputs);
    return chart::chart_svg(labs::print_chart(report, chart_width(whole_width)), report.summary());
  }
  if (setup.has("story")) return comic_strip(state::StoryState::from_value(setup), chart_width(whole_width));
  if (whole_width) return parts_figure(setup);
  state::ExhibitState state = state::ExhibitState::from_value(setup);
  state.labels = false;
  state.compare = false;
  return drawing(state, {.size = {340, 290}, .line = true});
}

// The settings that the picture was drawn with.
Message caption_of(const Value& setup) {
  if (!setup.has("lab")) return "";
  const state::LabState state = state::LabState::from_value(setup);
  std::vector<Message> settings;
  for (const labs::Input& input : state.lab->inputs) {
    const Value& value = state.inputs.values()[input.key];
    if (input.assumption || value == "custom" || !state.shows(input)) continue;
    settings.push_back(
        words::listed({state.lab->label_of(input), labs::value_text(*state.lab, input, value)}, "heading"));
  }
  return words::listed(settings, "dots");
}

Section section_of(const teach::Step& step, const SheetOrder& order, const Fit& fit) {
  const teach::Lesson& lesson = order.lesson;
  const bool plain = lesson.is_plain();
  const std::string subject = state::subject_id(step.setup);
  const bool names_parts = plain && step.setup.has("exhibit");
  const bool young_lab = lesson.level == "young" && step.setup.has("lab") && !asks_format_1(lesson, step);
  const bool bars = young_lab && has_young_bars(subject);
  Section section{.title = state::subject_title(step.setup),
                  .note = step.note,
                  .setup = step.setup,
                  .code = state::grouped_code(*state::to_code(step.setup))};
  // Where the questions are about a picture that no widget shows, a form needs it too.
  if (names_parts || (plain && bars) || (order.figures && fit.figures))
    section.figure = bars ? young_bars(subject, chart_width(plain && order.figures)) : figure_of(step.setup, plain);
  if (names_parts) {
    section.caption = sheet_text()("name_parts." + lesson.level);
  } else if (!young_lab) {
    section.caption = caption_of(step.setup);
  } else if (plain || (bars && !section.figure.empty())) {
    section.caption = subject_text(subject)("young_picture.caption");
  }
  return section;
}

std::vector<Question> parts_to_name(const teach::Step& step, const std::string& level, base::Random random) {
  const std::vector<Message> names = part_names(step.setup);
  const std::vector<std::string>& ids = (*exhibits::find_exhibit(step.setup["exhibit"]))->parts;
  std::vector<Message> bank;
  for (const Message& name : names) bank.insert(bank.begin() + random.below(bank.size() + 1), name);
  std::vector<Question> parts;
  for (const Message& name : names) {
    const std::string id = base::concat({step.id, "/parts.", ids[parts.size()]});
    const Message prompt = sheet_text()("part", {{"number", parts.size() + 1}});
    if (level == "college") {
      parts.emplace_back(teach::WordsQuestion{.id = id, .prompt = prompt, .note = name});
    } else {
      parts.emplace_back(teach::PartQuestion{.id = id, .prompt = prompt, .answer = name, .choices = bank});
    }
  }
  return parts;
}

// A lesson's link opens the questions of this very sheet.
std::string qr_of(const SheetOrder& order, uint32_t seed) {
  if (teach::student_address(order.addresses).empty()) return "";
  if (!order.is_lesson) return teach::share_setup(order.lesson.steps[0].setup, order.addresses)->qr;
  teach::Lesson lesson = order.lesson;
  lesson.seed = seed;
  const std::string link = teach::share_lesson(lesson, order.addresses).qr;
  return link.size() <= teach::max_plain_qr_bytes ? link : "";
}

Copy copy_of(const SheetOrder& order, const std::vector<Bank>& banks, const Fit& fit, uint32_t seed) {
  const teach::Lesson& lesson = order.lesson;
  base::Random random(seed);
  Copy copy{.seed = seed,
            .edition = sheet_text()("edition",
                                    {{"level", sheet_text()("levels." + lesson.level)}, {"seed", base::plain(seed)}}),
            .qr = qr_of(order, seed)};
  if (lesson.is_plain() && lesson.steps[0].setup.has("exhibit"))
    copy.parts = parts_to_name(lesson.steps[0], lesson.level, random);

  copy.questions = deal(banks, fit.ranks, seed);
  for (size_t index = 0; index < lesson.steps.size(); ++index) {
    const teach::Step& step = lesson.steps[index];
    std::vector<Question>& questions = copy.questions[index];
    if (step.built_in && asks_format_1(lesson, step)) {
      questions = lesson.is_plain() ? full_questions(order.asking(step), random)
                                    : few_questions(order.asking(step), fit.ranks[index].count(), random);
    }
    for (const teach::OwnQuestion& own : step.asked())
      questions.push_back(teach::with_id(teach::question_of(own), own.id));
    for (Question& question : questions)
      question = teach::with_id(question, base::concat({step.id, "/", teach::id_of(question)}));
  }
  return copy;
}

std::vector<Copy> copies_of(const SheetOrder& order, const std::vector<Bank>& banks, const Fit& fit) {
  std::vector<Copy> copies;
  copies.reserve(order.copies);
  for (int index = 0; index < order.copies; ++index)
    copies.push_back(copy_of(order, banks, fit, static_cast<uint32_t>(order.lesson.seed) + index));
  return copies;
}

}  // namespace

base::Result<std::vector<Copy>> copies_asked(const Value& options) {
  const base::Result<SheetOrder> order = SheetOrder::read(options);
  if (!order) return order.problem();
  const std::vector<Bank> banks = banks_for(*order);
  return copies_of(*order, banks, fit_on_two_pages(order->lesson, banks));
}

base::Result<Copy> questions_asked(const Value& options) {
  const base::Result<std::vector<Copy>> copies = copies_asked(options);
  if (!copies) return copies.problem();
  return copies->front();
}

base::Result<Sheet> sheet(const Value& options) {
  const base::Result<SheetOrder> order = SheetOrder::read(options);
  if (!order) return order.problem();
  const teach::Lesson& lesson = order->lesson;
  const std::vector<Bank> banks = banks_for(*order);
  const Fit fit = fit_on_two_pages(lesson, banks);

  Sheet content{.title = lesson.heading(),
                .intro = lesson.intro,
                .level = sheet_text()("levels." + lesson.level),
                .plain = lesson.is_plain(),
                .overflows = fit.overflows,
                .answers = order->answers};
  for (const teach::Step& step : lesson.steps) content.sections.push_back(section_of(step, *order, fit));
  content.copies = copies_of(*order, banks, fit);
  return content;
}

}  // namespace coldplate::print
