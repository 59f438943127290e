#pragma once

#include "runtime/core/cast_plan.h"
#include "tests/support/fixtures.h"

namespace creel::test {

/// A project with no findings: `spots/lake`, dice and duel without pauses, with `fish/fry` (rank 1), `carp`
/// (5), `chub` (6), `ghost` (6, at night) and `king` (20); `gear/rod`, `baits/grub`, `bait_tables/bank`,
/// `rivals/warden` and `conditions/hooked`. `changes` replace its files.
Files lake(const Files& changes = {});

CastPlan lake_plan(const Files& files, const Angler& angler = {});

} // namespace creel::test
