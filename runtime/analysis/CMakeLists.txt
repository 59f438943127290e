find_package(Threads REQUIRED)

creel_layer(analysis
    SOURCES
        bait_matrix.cpp
        bonus_cap.cpp
        boss_proof.cpp
        boss_skippable.cpp
        bots/bot.cpp
        bots/bot_attempts.cpp
        bots/career_bot.cpp
        bots/diver.cpp
        bots/duellist.cpp
        bots/foresight.cpp
        bots/loadouts.cpp
        bots/simulate.cpp
        bots/totals.cpp
        bots/trial_refusal.cpp
        career/attempts.cpp
        career/cast_odds.cpp
        career/input_words.cpp
        career/jobs.cpp
        career/lock_plays.cpp
        career/luck_picker.cpp
        career/lucky_dive.cpp
        career/lucky_play.cpp
        career/market.cpp
        career/outfit.cpp
        career/planner.cpp
        career/steps_to.cpp
        career/tasks.cpp
        career/traveller.cpp
        career/tries.cpp
        career/walkthrough.cpp
        career/wish.cpp
        demonstration.cpp
        depth_gap.cpp
        dice_odds.cpp
        duel_odds.cpp
        fight_words.cpp
        likeliest_path.cpp
        never_bites.cpp
        no_fish.cpp
        odds.cpp
        prover.cpp
        reach/catches.cpp
        reach/causes.cpp
        reach/components.cpp
        reach/need_graph.cpp
        reach/needs.cpp
        reach/play.cpp
        reach/reach.cpp
        soft_lock.cpp
        solver/census.cpp
        solver/layers.cpp
        solver/row_table.cpp
        solver/solve.cpp
        solver/stamina_levels.cpp
        solver/state_graph.cpp
        solver/strategy.cpp
        solver/winning_line.cpp
        swaps.cpp
        tier_without_boss.cpp
        total_cost.cpp
        unreachable.cpp
    PUBLIC Creel::core
    PRIVATE Creel::check fmt::fmt Threads::Threads)

# At -O2, GCC leaves these inner loops unvectorised.
set_source_files_properties(duel_odds.cpp solver/layers.cpp PROPERTIES COMPILE_OPTIONS -O3)
