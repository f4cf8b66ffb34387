#include "player.hpp"

#include <algorithm>
#include <utility>

#include "../../common/text.hpp"

namespace tool::graph {

namespace {

/// How long a trigger waits for a transition, as a game lets an early button press wait.
constexpr fb::Time trigger_buffer = fb::ms(150);

} // namespace

void Player::follow(const std::shared_ptr<const fb::Project>& project, const std::string& sprite,
                    const std::shared_ptr<const editing::Graph>& graph) {
    if (project == project_) return;
    const std::vector<std::uint8_t> saved = character_.save();
    const std::string before(character_.state());
    const std::shared_ptr<const editing::Graph> old_graph = std::exchange(graph_, graph);
    const bool starts_graph = !old_graph || old_graph->states.empty();
    project_ = project;
    sprite_ = sprite;
    if (starts_graph) return restart();
    character_ = project->spawn(sprite, {.seed = seed_}).value();
    if (!character_.restore(saved)) return restart();
    // A new default is there to be tried.
    for (const editing::Parameter& parameter : graph->parameters)
        if (std::count(old_graph->parameters.begin(), old_graph->parameters.end(), parameter) == 0)
            character_.set(parameter.name, parameter.value);
    if (old_graph->transitions.size() > graph->transitions.size())
        for (LogLine& line : log_) line.transition = -1; // the rows have moved
    if (character_.state() != before || old_graph->transitions != graph->transitions) last_change_.reset();
}

void Player::restart() {
    if (!project_) return;
    character_ = project_->spawn(sprite_, {.seed = ++seed_}).value();
    time_ = {};
    log_.clear();
    fired_.clear();
    marker_.clear();
    last_change_.reset();
    note({.to = std::string(character_.state()), .why = "it starts here"});
}

void Player::advance(fb::Time dt) {
    if (!project_ || paused) return;
    const std::string before(character_.state());
    bool has_started = false;
    time_ += dt;
    for (const auto& event : character_.update(dt)) {
        has_started = has_started || event.kind == fb::EventKind::started;
        if (event.kind != fb::EventKind::marker) continue;
        marker_ = event.name;
        marker_time_ = time_;
    }
    const auto change = character_.last_change();
    const bool is_entered_again = has_started && change && change->row >= 0 && change->from == change->to;
    if (change && (character_.state() != before || is_entered_again)) note_change(before);
    for (const Fired& fired : fired_)
        if (time_ > fired.expiry) note({.why = text(fired.trigger, " did nothing: ", why_ignored(fired.trigger))});
    std::erase_if(fired_, [&](const Fired& fired) { return time_ > fired.expiry; });
}

void Player::fire(const std::string& trigger) {
    character_.fire(trigger, trigger_buffer);
    std::erase_if(fired_, [&](const Fired& fired) { return fired.trigger == trigger; });
    fired_.push_back({trigger, time_ + trigger_buffer});
}

bool Player::enter(const std::string& state) {
    const std::string before(character_.state());
    if (!character_.enter(state)) return false;
    last_change_.reset();
    note({.from = before, .to = std::string(character_.state()), .why = "you sent it there"});
    return true;
}

void Player::note(LogLine line) {
    constexpr std::size_t most_lines = 100;
    line.time = time_;
    log_.push_front(std::move(line));
    if (log_.size() > most_lines) log_.pop_back();
}

void Player::note_change(const std::string& before) {
    const fb::StateChange<std::string> change = character_.last_change().value_or(fb::StateChange<std::string>());
    LogLine line{.from = std::string(change.from), .to = std::string(change.to), .transition = change.row};
    if (line.from != before) note_passing(before, line.from);
    if (change.row >= 0 && change.row < count_of(graph_->transitions)) {
        const editing::GraphTransition& transition = at(graph_->transitions, change.row);
        line.why = why_taken(transition);
        std::erase_if(fired_, [&](const Fired& fired) { return fired.trigger == transition.on; });
    } else {
        line.why = "its animation finished";
    }
    if (line.from != before) fired_.clear(); // the changes that were not reported may have used them
    note(line);
    last_change_ = log_.front();
}

/// A character reports only the last of several changes in one update. If the graph has just one way to the state
/// that it left then, that was the change before.
void Player::note_passing(const std::string& before, const std::string& passed) {
    const auto leads_there = [&](const editing::GraphTransition& row) {
        return row.to == passed && (row.from.empty() || std::count(row.from.begin(), row.from.end(), before) > 0);
    };
    const std::vector<editing::GraphTransition>& rows = graph_->transitions;
    const int state = graph_->find(before);
    const bool may_have_finished = state >= 0 && !at(graph_->states, state).next.empty();
    if (may_have_finished || std::count_if(rows.begin(), rows.end(), leads_there) != 1)
        return note({.from = before, .to = passed, .why = "on the way to the next"});
    const auto row = std::find_if(rows.begin(), rows.end(), leads_there);
    note({.from = before, .to = passed, .why = why_taken(*row), .transition = static_cast<int>(row - rows.begin())});
}

/// Follows a condition with the values that it reads.
std::string Player::with_values(const std::string& condition) const {
    const std::vector<std::string> words = words_in(condition);
    std::string values;
    for (const editing::Parameter& parameter : graph_->parameters) {
        if (std::count(words.begin(), words.end(), parameter.name) == 0) continue;
        const float value = character_.get(parameter.name).value_or(0);
        const std::string shown = parameter.is_boolean ? (value != 0 ? "true" : "false") : decimal(value, 2);
        values += text(values.empty() ? "" : ", ", parameter.name, " is ", shown);
    }
    return values.empty() ? condition : text(condition, " (", values, ")");
}

std::string Player::why_taken(const editing::GraphTransition& transition) const {
    std::string why;
    const auto add = [&](const std::string& reason) { why += (why.empty() ? "" : ", and ") + reason; };
    if (!transition.on.empty()) add(transition.on + " was fired");
    if (!transition.when.empty()) add(with_values(transition.when));
    if (transition.at_end) add("its animation reached the end");
    if (transition.window) add(text("it was on steps ", transition.window->first, " to ", transition.window->last));
    return why.empty() ? "the transition has no condition" : why;
}

std::string Player::why_ignored(const std::string& trigger) const {
    const std::string name(character_.state());
    const editing::GraphState state =
        graph_->find(name) >= 0 ? at(graph_->states, graph_->find(name)) : editing::GraphState();
    if (state.terminal) return name + " is terminal";
    for (const editing::GraphTransition& row : graph_->transitions) {
        const auto is_current = [&](const std::string& from) { return character_.in(from); };
        if (row.on != trigger || (!row.from.empty() && std::none_of(row.from.begin(), row.from.end(), is_current)))
            continue;
        const int step = character_.player().step();
        if (row.window && !row.window->contains(step)) return text("step ", step, " is outside its window");
        if (!row.window && state.lock > row.priority && !character_.player().finished())
            return text(name, " is locked below priority ", *state.lock);
        if (character_.in(row.to) && !row.restart) return "it is in " + row.to + " already";
        if (row.at_end) return "its transition waits for the end of the animation";
        if (!row.when.empty()) return "it also needs " + with_values(row.when);
        return "another transition won, or the art lacks " + row.to;
    }
    return "no transition from " + name + " waits for it";
}

std::vector<std::string> words_in(const std::string& expression) {
    constexpr const char* signs = " \t\r\n+-*/()<>=!&|?:,";
    std::vector<std::string> words;
    for (std::size_t end = 0, start = 0; (start = expression.find_first_not_of(signs, end)) != std::string::npos;) {
        end = std::min(expression.find_first_of(signs, start), expression.size());
        const bool is_number = expression[start] == '.' || (expression[start] >= '0' && expression[start] <= '9');
        if (is_number && start > 0 && expression[start - 1] == '-') --start;
        words.push_back(expression.substr(start, end - start));
    }
    return words;
}

} // namespace tool::graph
