#include "print/comic.hpp"

#include <algorithm>

#include "chart/chart_svg.hpp"
#include "chart/fit.hpp"
#include "chart/text.hpp"
#include "print/sitting.hpp"
#include "state/stories/telling.hpp"
#include "state/story_set.hpp"

namespace coldplate::print {
namespace {

using namespace chart;
using scene::vec2;

void write_notes(Chart& marks, const state::StoryFrame& frame, const scene::Rect& room, float scale) {
  for (size_t index = 0; index < frame.notes.size(); ++index) {
    const sim::Note& note = frame.cue.notes[index];
    const vec2 place = state::place_of(note, room);
    Fitted label = fit({place.x, place.y}, {0.44F * room.size.x, 8 * scale, 8 * scale}, frame.notes[index],
                       {Ink::OnColour, scale > 1 ? Font::Large : Font::BodyBold, Align::Centre});
    const float half = label.box.width / 2 + 9;
    label.anchor.x = std::clamp(place.x, half, room.size.x - half);
    const float lift = std::max(0.0F, label.box.bottom() + 9 - room.size.y);
    label.anchor.y -= lift;
    marks.box({label.anchor.x - half, label.box.y - lift - 6, 2 * half, label.box.height + 12},
              {.ink = state::ink_of(note), .radius = 12});
    draw_fitted(marks, label);
  }
}

std::string still(state::StoryState state, size_t chapter, vec2 size, Inking inking, bool worded) {
  state.time = state::telling_of(state)->still_time(chapter);
  const state::StoryFrame frame = state::story_frame(state, true);
  const state::StorySet set(frame.cue.set);
  const scene::Rect room{{0, 0}, size};
  const Sitting sitting{set.scene(), scene::pose(set.scene(), set.look(frame.cue)), set.hull(),
                        set.camera(frame.cue, size, room)};
  const words::Message caption = state::tell(state).chapters[chapter].caption;
  Svg svg(size.x, size.y, caption);
  inking.levels = set.levels(frame.cue);
  inking.light = set.light();
  draw_model(svg, sitting, inking);
  if (frame.cue.heat > 0) draw_flows(svg, sitting);

  Chart marks(size.x, 0);
  marks.set_height(size.y);
  set.mark(marks, frame.cue, sitting.camera, room, {size.x, 0.2F * size.y});
  if (worded) write_notes(marks, frame, room, inking.line ? 1.3F : 1);
  svg.include(chart_svg(marks, caption));
  return svg.finish();
}

}  // namespace

std::string story_still(const state::StoryState& state, int chapter, float width, float height) {
  return still(state, chapter, {width, height}, {.pixels = 2 * width * height}, false);
}

base::Result<std::string> story_drawing(const base::Value& story_id, const base::Value& inputs,
                                        const base::Value& options) {
  const base::Result<state::Told> told = state::tell(story_id, inputs);
  if (!told) return told.problem();
  if (!options.is_record() && !options.is_null()) return base::refuse_record("options", options);
  state::Remarks remarks;
  vec2 size{720, 450};
  size_t chapter = 0;
  for (const auto& [key, value] : options.fields()) {
    if (key == "chapter") {
      const std::vector<std::string> ids = base::ids_of(told->chapters);
      if (const auto id = base::read_choice(key, value, ids); remarks.accept(id))
        chapter = std::ranges::find(ids, *id) - ids.begin();
    } else if (key != "width" && key != "height") {
      return base::refuse_key(key, {"chapter", "width", "height"});
    } else if (const auto length = base::read_number(key, value, {.min = 100, .max = 2000}); remarks.accept(length)) {
      size[key == "width" ? 0 : 1] = static_cast<float>(length->number);
    }
  }
  if (!remarks.problems.empty()) return remarks.problems.front();
  const auto state = state::StoryState::from_value(base::Value::record({{"story", story_id}, {"inputs", inputs}}));
  return still(state, chapter, size, {.pixels = 2 * size.x * size.y}, true);
}

std::string comic_strip(const state::StoryState& state, float width) {
  constexpr float gap = 10;
  // Drawn larger than they stand, so that lines and dots come out fine.
  constexpr float shrink = 0.55F;
  const int columns = width > 500 ? 3 : 1;
  const float each = (width - gap * static_cast<float>(columns - 1)) / static_cast<float>(columns);
  const vec2 panel{each, 0.6F * each};
  const state::Told told = state::tell(state);
  const std::vector<base::Value>& script = state::script_of(state.story())["chapters"].items();

  Chart words(width, 0, true);
  std::vector<std::pair<vec2, std::string>> pictures;
  float top = 0;
  for (size_t index = 0; index < script.size(); ++index) {
    // With room for one, it is the one that has the big idea.
    if (script[index]["printed"].number() < (columns > 1 ? 1 : 2)) continue;
    const auto column = static_cast<int>(pictures.size()) % columns;
    if (column == 0) top = words.height();
    const vec2 corner{static_cast<float>(column) * (each + gap), top};
    pictures.emplace_back(corner, still(state, index, panel / shrink, {.line = true, .pixels = 3e5F}, true));
    words.box({corner.x + 0.5F, corner.y + 0.5F, panel.x - 1, panel.y - 1},
              {.ink = Ink::Muted, .finish = Finish::Outline, .radius = 4});
    const words::Message caption = columns > 1
                                       ? words::listed({pictures.size(), told.chapters[index].caption}, "sentences")
                                       : told.chapters[index].caption;
    const float written = paragraph(words, {corner.x, corner.y + panel.y + 5}, each, caption);
    words.set_height(std::max(words.height(), corner.y + panel.y + written + 5 + gap));
  }
  Svg svg(width, words.height(), told.title);
  for (const auto& [corner, picture] : pictures) {
    svg.open_group({{"transform", "translate(" + svg_number(corner.x) + " " + svg_number(corner.y) + ") scale(0.55)"}});
    svg.include(picture);
    svg.close_group();
  }
  svg.include(chart_svg(words, told.title));
  return svg.finish();
}

}  // namespace coldplate::print
