#include "runtime/session/screens/cast/roll_words.h"

#include "content/model/name_of.h"
#include "runtime/session/screens/theme.h"

namespace creel {
namespace {

constexpr Colour neutral = theme::text;
constexpr Colour good{0x8ff0b0};
constexpr Colour bad{0xff9a8a};
constexpr Colour grand = gold;

/// A roll's sum, put together from its named parts.
class Sum {
public:
    Sum(const Translation& tr, const Roll& roll)
        : tr_(tr), roll_(roll), text_(std::to_string(roll.natural())), unnamed_(roll.bonus) {}

    Sum& add(int amount, const std::string& source) {
        if (amount != 0) {
            text_ = joined({text_, amount < 0 ? "−" : "+", std::to_string(std::abs(amount)), source}, " ");
        }
        unnamed_ -= amount;
        return *this;
    }

    Sum& add(const Tackle& tackle, Scaled Effects::* effect) {
        for (const auto& piece : tackle.pieces) {
            add(tackle.part(piece, effect), piece.record ? piece.record->name() : tr_(piece.label));
        }
        return *this;
    }

    /// Whatever has not been named goes by `rest`.
    std::string text(const std::string& rest = {}) {
        add(unnamed_, rest);
        const auto edge = roll_.edge == Edge::none        ? std::string()
                          : roll_.edge == Edge::advantage ? tr_("Advantage: ")
                                                          : tr_("Disadvantage: ");
        return edge + (text_.find(' ') != std::string::npos
                           ? Translation::fill("%1 = %2", text_, roll_.total())
                           : text_);
    }

private:
    const Translation& tr_;
    Roll roll_;
    std::string text_;
    int unnamed_;
};

RollLine entry(const std::string& title, const std::string& outcome, Colour colour,
               const std::string& sum = {}, const std::optional<Roll>& roll = std::nullopt) {
    return {.title = title,
            .outcome = outcome,
            .colour = colour,
            .sum = sum,
            .die = roll ? std::optional(roll->natural()) : std::nullopt,
            .spare = roll && roll->edge != Edge::none
                         ? std::optional(roll->first + roll->second - roll->natural())
                         : std::nullopt};
}

std::string against(const Translation& tr, const std::string& sum, int target) {
    return tr("%1, needs %2", sum, target);
}

RollLine species_entry(const Translation& tr, const CastPlan& plan, const Rolls& rolls, const Range& ranks) {
    const auto* fish = rolls.candidate ? plan.candidates()[*rolls.candidate].fish : nullptr;
    return entry(
        tr("What bites"), fish != nullptr ? fish->name : tr("Nothing"), fish != nullptr ? grand : bad,
        ranks.min == ranks.max ? tr("A fish of rank %1", tr.number(ranks.min))
                               : tr("A fish of rank %1 to %2", tr.number(ranks.min), tr.number(ranks.max)));
}

RollLines dice_steps(const Translation& tr, const Tackle& tackle, const CastPlan& plan, const Rolls& rolls) {
    const auto& dice = plan.dice;
    const auto modifier = dice.modifier(rolls.check);
    const auto& size = dice.rules.sizes[rolls.size];
    auto catching =
        Sum(tr, rolls.catch_roll).add(modifier, tr("cast")).add(tackle, &Effects::catch_bonus).text();
    if (rolls.size != rolls.rolled_size) {
        catching = rolls.size > rolls.rolled_size ? tr("%1, and one size up", catching)
                                                  : tr("%1, but you pull gently", catching);
    }
    Sum typing(tr, rolls.type_roll);
    typing.add(tackle, &Effects::type_bonus).add(tackle.luck, tr("luck"));
    if (plan.angler.night) {
        typing.add(tackle, &Effects::night_type_bonus);
    }
    return {
        entry(tr("Cast check"),
              modifier == 0 ? tr("Fair") : tr("%1%2 to catch", modifier < 0 ? "−" : "+", std::abs(modifier)),
              modifier == 0  ? neutral
              : modifier > 0 ? good
                             : bad,
              Sum(tr, rolls.check).add(tackle, &Effects::dex).text(), rolls.check),
        entry(tr("Catch roll"), size.title(), size.ranks ? good : bad, catching, rolls.catch_roll),
        species_entry(tr, plan, rolls, size.ranks.value_or(Range{})),
        entry(tr("Type roll"),
              tr("%1, worth %2", dice.rules.grades[rolls.grade].title(), dice.price(rolls.size, rolls.grade)),
              grand, typing.text(), rolls.type_roll)};
}

RollLines range_steps(const Translation& tr, const CastPlan& plan, const Rolls& rolls) {
    const auto first = rolls.check.natural();
    const auto second = rolls.catch_roll.natural();
    return {
        entry(tr("First die"), tr("Rank %1", first), neutral, tr("One end of the range"), rolls.check),
        entry(tr("Second die"), tr("Rank %1", second), neutral, tr("The other end"), rolls.catch_roll),
        species_entry(tr, plan, rolls,
                      {Decimal::whole(std::min(first, second)), Decimal::whole(std::max(first, second))})};
}

class DuelTeller {
public:
    DuelTeller(const Translation& tr, const Snapshot& content, const Playthrough& run)
        : tr_(tr), content_(content), plan_(run.plan()), duel_(current_duel(plan_, run.cast())),
          tackle_(Tackle::of(content, plan_.angler, &plan_.spot->as<Spot>())),
          fish_(plan_.candidates()[run.cast().hooked[run.cast().fought].candidate].fish->name) {}

    RollLine tell(const DuelEvent& duel_event) const {
        const bool ours = duel_event.side == Side::angler;
        const auto who = ours ? tr_("You") : fish_;
        const auto harmful = ours ? bad : good;
        switch (duel_event.type) {
        case DuelEvent::Type::initiative:
            return entry(who, duel_event.hit == Hit::hit ? tr_("First to act") : tr_("Second to act"),
                         neutral, tr_("Initiative: %1", Sum(tr_, duel_event.roll).text()), duel_event.roll);
        case DuelEvent::Type::attack:
            return attack(duel_event);
        case DuelEvent::Type::condition_damage:
            return entry(who, tr_("%1 damage", duel_event.damage), harmful, tr_("From a condition"));
        case DuelEvent::Type::lost_turn:
            return entry(who, tr_("Turn lost"), harmful, tr_("To a condition"));
        case DuelEvent::Type::afflicted:
            return affliction(who, harmful, duel_.duel_conditions.at(duel_event.duel_condition));
        case DuelEvent::Type::flight:
            return entry(tr_("You flee"), {}, neutral, tr_("It gets one last attack"));
        case DuelEvent::Type::save:
            break;
        }
        return entry(tr_("Death save"), duel_event.hit == Hit::hit ? tr_("Success") : tr_("Failure"),
                     duel_event.hit == Hit::hit ? good : bad,
                     against(tr_, Sum(tr_, duel_event.roll).text(tr_("luck")), duel_.rules.save_dc),
                     duel_event.roll);
    }

private:
    RollLine attack(const DuelEvent& duel_event) const {
        const bool ours = duel_event.side == Side::angler;
        Sum sum(tr_, duel_event.roll);
        if (ours) {
            sum.add(level_figures(plan_.duel_rules, tackle_.level).attack, tr_("level"))
                .add(tackle_, &Effects::attack);
        }
        auto text = against(tr_, sum.text(ours ? tr_("allies") : std::string()),
                            duel_.combatant(other(duel_event.side)).ac);
        const auto title = ours ? tr_("You strike") : tr_("%1 bites", fish_);
        if (duel_event.hit == Hit::miss) {
            return entry(title, tr_("Miss"), neutral, text, duel_event.roll);
        }
        text += " · " + to_string(duel_event.dice);
        return entry(title,
                     duel_event.hit == Hit::critical ? tr_("Critical! %1", duel_event.damage)
                                                     : tr_("Hit for %1", duel_event.damage),
                     ours ? good : bad, text, duel_event.roll);
    }

    RollLine affliction(const std::string& who, Colour colour, const DuelCondition& duel_condition) const {
        const auto record = content_.find(Condition::kind(), duel_condition.id);
        return entry(who, name_of(content_, Condition::kind(), duel_condition.id), colour,
                     record ? record->common().description : std::string());
    }

    const Translation& tr_;
    const Snapshot& content_;
    const CastPlan& plan_;
    const DuelSetup& duel_;
    Tackle tackle_;
    std::string fish_;
};

} // namespace

RollLines cast_rolls(const Translation& tr, const Snapshot& content, const Playthrough& run) {
    const auto& plan = run.plan();
    const auto& cast = run.cast();
    if (!rolls_dice(plan.hooking)) {
        return {};
    }
    const auto steps =
        plan.hooking == Hooking::dice
            ? dice_steps(tr, Tackle::of(content, plan.angler, &plan.spot->as<Spot>()), plan, cast.rolls)
            : range_steps(tr, plan, cast.rolls);
    RollLines shown(steps.begin(), steps.begin() + cast.steps_shown);
    if (cast.steps_shown < steps_of(plan, cast.rolls)) {
        const auto& next = steps.at(shown.size());
        shown.push_back(
            {.title = next.title, .outcome = "…", .colour = neutral, .is_rolling = next.die.has_value()});
    }
    return shown;
}

RollLines duel_rolls(const Translation& tr, const Snapshot& content, const Playthrough& run,
                     const DuelProgress& duel_progress) {
    const DuelTeller teller(tr, content, run);
    RollLines lines;
    for (const auto& duel_event : duel_progress.duel_events) {
        lines.push_back(teller.tell(duel_event));
    }
    return lines;
}

RollLines search_rolls(const Translation& tr, const Snapshot& content, const Tackle& tackle,
                       const Search& search, const Find& find) {
    return {
        entry(tr("Search roll"),
              find.bait.empty() ? tr("Nothing") : tr("Found: %1", name_of(content, Bait::kind(), find.bait)),
              find.bait.empty() ? bad : good,
              against(tr, Sum(tr, find.roll).add(tackle, &Effects::search_bonus).text(tr("luck")), search.dc),
              find.roll)};
}

RollLines match_rolls(const Translation& tr, const Tackle& tackle, const Tournament& tournament,
                      const Rival& rival, const Match& match) {
    const auto fish_of = [&](const Entry& side) {
        return side.rank == 0 ? tr("No fish")
                              : tr("%1, rank %2", tournament.sizes[side.size].title(), side.rank);
    };
    const bool won = std::is_gt(match.outcome());
    const bool tied = std::is_eq(match.outcome());
    return {
        entry(rival.name, fish_of(match.rival), neutral, Sum(tr, match.rival.roll).text(), match.rival.roll),
        entry(won    ? tr("You win")
              : tied ? tr("You tie")
                     : tr("You lose"),
              fish_of(match.angler),
              won    ? good
              : tied ? neutral
                     : bad,
              Sum(tr, match.angler.roll).add(tackle, &Effects::catch_bonus).text(), match.angler.roll)};
}

std::string trophy_words(const Translation& tr, const CastPlan& plan, const Cast& cast) {
    const auto& rules = plan.dice.rules;
    return plan.hooking == Hooking::dice
               ? tr("%1, %2", rules.sizes[cast.rolls.size].title(), rules.grades[cast.rolls.grade].title())
               : std::string();
}

} // namespace creel
