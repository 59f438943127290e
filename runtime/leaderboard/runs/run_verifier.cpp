#include "runtime/leaderboard/runs/run_verifier.h"

#include "runtime/core/ticks.h"
#include "runtime/leaderboard/http/clock.h"
#include "runtime/replay/input_lines.h"
#include "runtime/replay/ranked_dive.h"

namespace creel::leaderboard {
namespace {

OrRefusal<void> check_the_play(Playthrough& run, const Recording& recording, std::int64_t score) {
    if (const auto followed = run.follow(recording); !followed) {
        const auto taken = run.recording().inputs.size();
        return refuse(faults::bad_inputs,
                      {phrase("Input %1, %2, is refused. %3"),
                       {taken + 1, in_quotes(line_text(recording.inputs.at(taken))), followed.error()}});
    }
    const auto& cast = run.cast();
    if (!cast.finished) {
        return refuse(faults::unfinished,
                      {phrase("The inputs stop at tick %1, before the dive is over."), {cast.tick}});
    }
    if (cast.tick != recording.ticks) {
        return refuse(faults::bad_inputs,
                      {phrase("The dive ends at tick %1, not %2."), {cast.tick, recording.ticks}});
    }
    if (cast.score != score) {
        return refuse(faults::wrong_score,
                      {phrase("The inputs replay to a score of %1, not %2."), {cast.score, score}});
    }
    return {};
}

OrRefusal<StoredRun> replayed(const RankedSpot& spot, const Recording& recording,
                              const Submission& submission) {
    const auto& token = submission.token;
    const auto duration_ms = std::int64_t{recording.ticks} * tick_ms;
    // This also bounds the work of the replay.
    if (duration_ms > token.expires_ms - token.started_ms) {
        return refuse(faults::bad_inputs, phrase("The inputs last longer than a token does."));
    }
    Playthrough run(spot.plan, token.seed);
    if (const auto legal = check_the_play(run, recording, submission.score); !legal) {
        return tl::unexpected(legal.error());
    }
    // A twentieth is forgiven, for clocks that differ.
    const auto taken_ms = submission.arrived_ms - token.started_ms;
    if (const auto early_ms = duration_ms - (duration_ms / 20) - taken_ms; early_ms > 0) {
        return refuse(faults::too_soon,
                      {phrase("The run takes %1 s to play, and came back after %2 s."),
                       {Decimal{duration_ms}, Decimal{taken_ms}}},
                      (early_ms + 999) / 1000);
    }
    return StoredRun::of(run);
}

} // namespace

Submission verify_run(const RankedGame& game, const Token& token, const SubmitRequest& request,
                      std::int64_t arrived_ms) {
    const auto recording = inputs_from_json(request.inputs, token.seed);
    Submission submission{.token = token,
                          .arrived_ms = arrived_ms,
                          .score = request.score,
                          .inputs = recording ? joined_inputs(inputs_json(*recording)) : std::string()};
    const auto spot = game.spot(token.spot);
    if (token.pack_hash != game.pack_hash || token.rules_version != game.rules_version() || !spot) {
        submission.run =
            refuse(faults::other_pack,
                   phrase("The run was started on another version of the game than this server ranks."));
    } else if (arrived_ms > token.expires_ms) {
        submission.run = refuse(faults::token_expired,
                                {phrase("The run's token expired at %1."), {time_text(token.expires_ms)}});
    } else if (!recording) {
        submission.run = refuse(faults::bad_inputs, recording.error());
    } else {
        submission.leaderboard_id = (*spot)->leaderboard_id;
        submission.run = replayed(**spot, *recording, submission);
    }
    return submission;
}

} // namespace creel::leaderboard
