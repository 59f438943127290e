#include "runtime/view/lake/roll_words.h"

#include "runtime/view/ink.h"
#include "runtime/view/text.h"

#include <QCoreApplication>

namespace creel {
namespace {

struct Words {
    Q_DECLARE_TR_FUNCTIONS(RollWords)
};

constexpr Colour plain = plain_text;
constexpr Colour good{0x8ff0b0};
constexpr Colour bad{0xff9a8a};
constexpr Colour grand = gold;

/// A roll's sum, put together from its named parts.
class Sum {
public:
    explicit Sum(const Roll& roll)
        : roll_(roll), text_(QString::number(roll.natural())), unnamed_(roll.bonus) {}

    Sum& add(int amount, const QString& source) {
        if (amount != 0) {
            text_ += QStringLiteral(" %1 %2 %3")
                         .arg(amount < 0 ? "−" : "+", QString::number(std::abs(amount)), source.simplified());
            text_ = text_.trimmed();
        }
        unnamed_ -= amount;
        return *this;
    }

    Sum& add(const Tackle& tackle, Scaled Effects::* effect) {
        for (const auto& piece : tackle.pieces) {
            add(tackle.part(piece, effect),
                piece.record ? to_qt(piece.record->name()) : translated(piece.label));
        }
        return *this;
    }

    /// Whatever has not been named goes by `rest`.
    QString text(const QString& rest = {}) {
        add(unnamed_, rest);
        const auto edge = roll_.edge == Edge::none        ? QString()
                          : roll_.edge == Edge::advantage ? Words::tr("Advantage: ")
                                                          : Words::tr("Disadvantage: ");
        return edge + (text_.contains(' ')
                           ? QStringLiteral("%1 = %2").arg(text_, QString::number(roll_.total()))
                           : text_);
    }

private:
    Roll roll_;
    QString text_;
    int unnamed_;
};

QVariantMap entry(const QString& title, const QString& outcome, Colour colour, const QString& sum = {},
                  const std::optional<Roll>& roll = std::nullopt) {
    return {{"title", title.simplified()},
            {"outcome", outcome.simplified()},
            {"colour", QColor(colour.rgb).name()},
            {"sum", sum},
            {"die", roll ? QString::number(roll->natural()) : QString()},
            {"spare", roll && roll->edge != Edge::none
                          ? QString::number(roll->first + roll->second - roll->natural())
                          : QString()},
            {"rolling", false}};
}

QString against(const QString& sum, int target) {
    return Words::tr("%1, needs %2").arg(sum, QString::number(target));
}

QVariantMap species_entry(const CastPlan& plan, const Rolls& rolls, const Range& ranks) {
    const auto* fish = rolls.candidate ? plan.candidates()[*rolls.candidate].fish : nullptr;
    return entry(Words::tr("What bites"), fish != nullptr ? to_qt(fish->name) : Words::tr("Nothing"),
                 fish != nullptr ? grand : bad,
                 ranks.min == ranks.max
                     ? Words::tr("A fish of rank %1").arg(localised(ranks.min))
                     : Words::tr("A fish of rank %1 to %2").arg(localised(ranks.min), localised(ranks.max)));
}

QVariantList dice_steps(const Tackle& tackle, const CastPlan& plan, const Rolls& rolls) {
    const auto& dice = plan.dice;
    const auto modifier = dice.modifier(rolls.check);
    const auto& size = dice.rules.sizes[rolls.size];
    auto catching =
        Sum(rolls.catch_roll).add(modifier, Words::tr("cast")).add(tackle, &Effects::catch_bonus).text();
    if (rolls.size != rolls.rolled_size) {
        catching = (rolls.size > rolls.rolled_size ? Words::tr("%1, and one size up")
                                                   : Words::tr("%1, but you pull gently"))
                       .arg(catching);
    }
    Sum typing(rolls.type_roll);
    typing.add(tackle, &Effects::type_bonus).add(tackle.luck, Words::tr("luck"));
    if (plan.angler.night) {
        typing.add(tackle, &Effects::night_type_bonus);
    }
    return {entry(Words::tr("Cast check"),
                  modifier == 0
                      ? Words::tr("Fair")
                      : Words::tr("%1%2 to catch").arg(modifier < 0 ? "−" : "+").arg(std::abs(modifier)),
                  modifier == 0  ? plain
                  : modifier > 0 ? good
                                 : bad,
                  Sum(rolls.check).add(tackle, &Effects::dex).text(), rolls.check),
            entry(Words::tr("Catch roll"), to_qt(size.title()), size.ranks ? good : bad, catching,
                  rolls.catch_roll),
            species_entry(plan, rolls, size.ranks.value_or(Range{})),
            entry(Words::tr("Type roll"),
                  Words::tr("%1, worth %2")
                      .arg(to_qt(dice.rules.grades[rolls.grade].title()),
                           QString::number(dice.price(rolls.size, rolls.grade))),
                  grand, typing.text(), rolls.type_roll)};
}

QVariantList range_steps(const CastPlan& plan, const Rolls& rolls) {
    const auto first = rolls.check.natural();
    const auto second = rolls.catch_roll.natural();
    return {
        entry(Words::tr("First die"), Words::tr("Rank %1").arg(first), plain,
              Words::tr("One end of the range"), rolls.check),
        entry(Words::tr("Second die"), Words::tr("Rank %1").arg(second), plain, Words::tr("The other end"),
              rolls.catch_roll),
        species_entry(plan, rolls,
                      {Decimal::whole(std::min(first, second)), Decimal::whole(std::max(first, second))})};
}

class DuelTeller {
public:
    DuelTeller(const Snapshot& content, const Playthrough& run)
        : content_(content), plan_(run.plan()), duel_(current_duel(plan_, run.cast())),
          tackle_(Tackle::of(content, plan_.angler, &plan_.spot->as<Spot>())),
          fish_(to_qt(plan_.candidates()[run.cast().hooked[run.cast().fought].candidate].fish->name)) {}

    QVariantMap tell(const Deed& deed) const {
        const bool ours = deed.side == Side::angler;
        const auto who = ours ? Words::tr("You") : fish_;
        const auto harmful = ours ? bad : good;
        switch (deed.type) {
        case Deed::Type::initiative:
            return entry(who, deed.hit == Hit::hit ? Words::tr("First") : Words::tr("Second"), plain,
                         Words::tr("Initiative: %1").arg(Sum(deed.roll).text()), deed.roll);
        case Deed::Type::attack:
            return attack(deed);
        case Deed::Type::condition_damage:
            return entry(who, Words::tr("%1 damage").arg(deed.damage), harmful,
                         Words::tr("From a condition"));
        case Deed::Type::lost_turn:
            return entry(who, Words::tr("Turn lost"), harmful, Words::tr("To a condition"));
        case Deed::Type::afflicted:
            return affliction(who, harmful, duel_.ailments.at(deed.ailment));
        case Deed::Type::flight:
            return entry(Words::tr("You flee"), {}, plain, Words::tr("It gets one last attack"));
        case Deed::Type::save:
            break;
        }
        return entry(Words::tr("Death save"),
                     deed.hit == Hit::hit ? Words::tr("Success") : Words::tr("Failure"),
                     deed.hit == Hit::hit ? good : bad,
                     against(Sum(deed.roll).text(Words::tr("luck")), duel_.rules.save_dc), deed.roll);
    }

private:
    QVariantMap attack(const Deed& deed) const {
        const bool ours = deed.side == Side::angler;
        Sum sum(deed.roll);
        if (ours) {
            sum.add(level_figures(plan_.duel_rules, tackle_.level).attack, Words::tr("level"))
                .add(tackle_, &Effects::attack);
        }
        auto text =
            against(sum.text(ours ? Words::tr("allies") : QString()), duel_.combatant(other(deed.side)).ac);
        const auto title = ours ? Words::tr("You strike") : Words::tr("%1 bites").arg(fish_);
        if (deed.hit == Hit::miss) {
            return entry(title, Words::tr("Miss"), plain, text, deed.roll);
        }
        text += " · " + to_qt(to_string(deed.dice));
        return entry(title,
                     (deed.hit == Hit::critical ? Words::tr("Critical! %1") : Words::tr("Hit for %1"))
                         .arg(deed.damage),
                     ours ? good : bad, text, deed.roll);
    }

    QVariantMap affliction(const QString& who, Colour colour, const Ailment& ailment) const {
        const auto record = content_.find(Condition::kind(), ailment.id);
        return entry(who, name_of(content_, Condition::kind(), ailment.id), colour,
                     record ? to_qt(record->common().description).simplified() : QString());
    }

    const Snapshot& content_;
    const CastPlan& plan_;
    const Duel& duel_;
    Tackle tackle_;
    QString fish_;
};

} // namespace

QVariantList cast_story(const Snapshot& content, const Playthrough& run) {
    const auto& plan = run.plan();
    const auto& cast = run.cast();
    if (!rolls_dice(plan.hooking)) {
        return {};
    }
    const auto steps =
        plan.hooking == Hooking::dice
            ? dice_steps(Tackle::of(content, plan.angler, &plan.spot->as<Spot>()), plan, cast.rolls)
            : range_steps(plan, cast.rolls);
    auto story = steps.first(cast.steps_shown);
    if (cast.steps_shown < steps_of(plan, cast.rolls)) {
        const auto next = steps.at(cast.steps_shown).toMap();
        auto rolling = entry(next["title"].toString(), "…", plain);
        rolling["rolling"] = !next["die"].toString().isEmpty();
        story.push_back(rolling);
    }
    return story;
}

QVariantList duel_story(const Snapshot& content, const Playthrough& run, const Clash& clash) {
    const DuelTeller teller(content, run);
    QVariantList story;
    for (const auto& deed : clash.deeds) {
        story.push_back(teller.tell(deed));
    }
    return story;
}

QVariantList search_story(const Snapshot& content, const Tackle& tackle, const Search& search,
                          const Find& find) {
    return {
        entry(Words::tr("Search"),
              find.bait.empty() ? Words::tr("Nothing")
                                : Words::tr("Found: %1").arg(name_of(content, Bait::kind(), find.bait)),
              find.bait.empty() ? bad : good,
              against(Sum(find.roll).add(tackle, &Effects::search_bonus).text(Words::tr("luck")), search.dc),
              find.roll)};
}

QVariantList match_story(const Tackle& tackle, const Tournament& tournament, const Rival& rival,
                         const Match& match) {
    const auto fish_of = [&tournament](const Entry& side) {
        return side.rank == 0
                   ? Words::tr("No fish")
                   : Words::tr("%1, rank %2")
                         .arg(to_qt(tournament.sizes[side.size].title()), QString::number(side.rank));
    };
    const bool won = std::is_gt(match.outcome());
    const bool tied = std::is_eq(match.outcome());
    return {
        entry(to_qt(rival.name), fish_of(match.rival), plain, Sum(match.rival.roll).text(), match.rival.roll),
        entry(won    ? Words::tr("You win %1").arg(rival.stake + rival.reward.money)
              : tied ? Words::tr("You tie")
                     : Words::tr("You lose %1").arg(rival.stake),
              fish_of(match.angler),
              won    ? good
              : tied ? plain
                     : bad,
              Sum(match.angler.roll).add(tackle, &Effects::catch_bonus).text(), match.angler.roll)};
}

QString trophy_words(const CastPlan& plan, const Cast& cast) {
    const auto& rules = plan.dice.rules;
    return plan.hooking == Hooking::dice
               ? Words::tr("%1, %2").arg(to_qt(rules.sizes[cast.rolls.size].title()),
                                         to_qt(rules.grades[cast.rolls.grade].title()))
               : QString();
}

} // namespace creel
