#include "state/stories/telling.hpp"

#include "labs/model_input.hpp"
#include "state/stories/one_question.hpp"
#include "state/stories/one_step.hpp"

namespace coldplate::state {

double Telling::still_time(size_t chapter) const {
  return timeline().time_of({chapter, chapters().items()[chapter]["still"].number()});
}

std::unique_ptr<Telling> telling_of(const StoryState& state) {
  if (state.story().id == "one-step") return std::make_unique<StepTelling>(state);
  return std::make_unique<QuestionTelling>(state);
}

Totals totals_of(const std::optional<estimate::Footprint>& used) {
  return used ? Totals{used->whole().in(base::watt * base::hour), used->cooling_ml, used->grams_co2} : Totals{};
}

labs::Input depth_input() { return {.key = "depth", .initial = "child", .choices = {{"child"}, {"engineer"}}}; }

labs::Lab story_table(std::string_view id, std::vector<labs::Input> inputs, std::string_view also) {
  labs::Lab story{.id = id,
                  .inputs = std::move(inputs),
                  .outputs = {{"wh", "Wh"}, {"water_ml", "mL"}, {"co2_g", "g"}},
                  .settle = labs::settle_model,
                  .folder = "stories",
                  .pieces = {"clock", "chat", "meter", "caption", "scrubber", "steps", "receipt", "share"}};
  // A code has room for every choice that a visitor is offered.
  for (labs::Input& input : story.inputs)
    input.assumption = !script_of(story)["offers"].has(input.key) && input.key != also;
  return story;
}

}  // namespace coldplate::state
