#include "editor/document/document.h"

#include "content/model/edit/translation_edits.h"
#include "content/model/kinds/bait.h"
#include "content/model/kinds/fish.h"
#include "content/model/kinds/spot.h"
#include "content/system/process.h"
#include "runtime/core/career/road_map.h"
#include "runtime/language/text.h"
#include "runtime/pipeline/check.h"
#include "runtime/pipeline/checks/career_findings.h"

#include <QtConcurrentRun>

#include <algorithm>
#include <utility>

namespace creel {

namespace {

/// Thousands of findings, and the snapshot that they keep, take a frame's time to free.
void free_in(QThreadPool& pool, std::shared_ptr<const void> held) {
    pool.start([last = std::move(held)] { system::work_in_the_background(); });
}

} // namespace

Document::Document(QObject* parent) : QObject(parent) {
    connect(&checking_, &QFutureWatcherBase::finished, this, &Document::finish_check);
    connect(&proofs_, &LiveProofs::findings_changed, this, &Document::merge_findings);
}

void Document::open(std::optional<ProjectFolder> folder) {
    folder_ = folder ? std::make_shared<const ProjectFolder>(std::move(*folder)) : nullptr;
    content_ = folder_ ? folder_->content() : Snapshot();
    history_.clear();
    checked_ = quickly_checked_ = std::make_shared<Checked>();
    spot_ = boss_ = {};
    proofs_.prove({});
    proofs_.prove(content_);
    const auto first = spot();
    selection_ = {.record = first ? first->key() : RecordKey{&Fish::kind(), {}}};
    start_check();
    Q_EMIT opened();
    Q_EMIT content_changed();
    Q_EMIT findings_changed();
    Q_EMIT selection_changed();
}

void Document::apply(const Edit& edit, Gesture gesture) {
    push(marking_translations(content_, edit), gesture);
}

void Document::push(const Edit& edit, Gesture gesture) {
    if (!edit.empty()) {
        history_.push(new EditCommand(edit, gesture, [this](const Edit& step) { change(step); }));
    }
}

void Document::apply_fix(const Finding& finding) {
    // A fix names places in lists, which an edit since the check may have moved.
    auto findings = quickly_checked_->content.is(content_) ? quickly_checked_->findings
                                                           : check_quickly(content_, strays());
    std::ranges::copy(proofs_.findings(), std::back_inserter(findings));
    for (const auto& current : findings) {
        if (current.fix && current.record == finding.record && current.field == finding.field &&
            current.message.text() == finding.message.text()) {
            auto edit = current.fix->make(content_);
            if (!edit.empty() && edit.changes.front().before) {
                edit.label = {phrase("Fix %1: %2"),
                              {edit.changes.front().before->name(), translated(edit.label).toStdString()}};
            }
            apply(edit);
            return;
        }
    }
}

bool Document::is_modified() const {
    return folder_ && folder_->has_unsaved(content_);
}

bool Document::is_modified(const RecordPtr& record) const {
    return folder_ && !record->is_broken() && !same_content(folder_->content().find(record->key()), record);
}

Result<> Document::save(const std::function<void(const Task&)>& run) {
    if (!folder_) {
        return {};
    }
    // On a copy, since the panels go on reading the folder while it is written.
    auto folder = *folder_;
    Result<> outcome;
    is_saving_ = true;
    run([&folder, &outcome, content = content_](const Progress& progress) {
        outcome = folder.save(content, progress);
    });
    is_saving_ = false;
    if (outcome) {
        replace_folder(std::move(folder));
    }
    return outcome.map([this] { Q_EMIT saved(); });
}

void Document::follow_disk(ProjectFolder folder, const Edit& merged) {
    push(merged, Gesture::none);
    replace_folder(std::move(folder));
}

void Document::replace_folder(ProjectFolder folder) {
    const bool has_strays = !folder_->strays().empty() || !folder.strays().empty();
    folder_ = std::make_shared<const ProjectFolder>(std::move(folder));
    is_modified() ? history_.resetClean() : history_.setClean();
    if (auto dressed = content_.with_assets(folder_->content().assets()); !dressed.is(content_)) {
        content_ = std::move(dressed);
        proofs_.prove(content_);
        start_check();
        Q_EMIT content_changed();
    }
    if (has_strays) {
        is_check_stale_ = is_checking_;
        start_check();
    }
    Q_EMIT folder_changed();
}

void Document::reload(std::span<const RecordKey> keys) {
    if (!folder_) {
        return;
    }
    auto folder = *folder_;
    folder.reread(keys);
    Edit edit{.label = phrase("Load changes from disk")};
    for (const auto& key : keys) {
        edit.add(content_.find(key), folder.content().find(key));
    }
    follow_disk(std::move(folder), edit);
}

void Document::allow_overwrite(std::span<const RecordKey> keys) {
    if (folder_) {
        auto folder = *folder_;
        folder.reread(keys);
        replace_folder(std::move(folder));
    }
}

std::span<const Finding* const> Document::findings_of(const RecordKey& key) const {
    const auto found = checked_->by_record.find(key);
    return found == checked_->by_record.end() ? std::span<const Finding* const>() : found->second;
}

RecordPtr Document::spot() const {
    const auto spots = content_.records(Spot::kind());
    const auto home = boss() ? content_.find(Spot::kind(), boss()->as<Boss>().spot) : nullptr;
    if (auto chosen = home ? home : content_.find(spot_); chosen || spots.empty()) {
        return chosen;
    }
    const auto start = start_place(content_);
    const auto first_fished = start && !start->as<Place>().spots.empty()
                                  ? content_.find(Spot::kind(), start->as<Place>().spots.front())
                                  : nullptr;
    return first_fished ? first_fished : spots.front();
}

std::vector<RecordKey> Document::selected_keys() const {
    auto keys = selection_.others;
    if (selected_record()) {
        keys.insert(keys.begin(), selection_.record);
    }
    return keys;
}

void Document::select(Selection selection) {
    if (selection == selection_) {
        return;
    }
    selection_ = std::move(selection);
    follow_selection();
    Q_EMIT selection_changed();
}

void Document::follow_selection() {
    const auto& key = selection_.record;
    if (!selected_record()) {
        return;
    }
    spot_ = key.kind == &Spot::kind() ? key : spot() ? spot()->key() : RecordKey();
    const auto bosses = content_.records(Boss::kind());
    const auto hooked =
        std::ranges::find(bosses, key.id, [](const RecordPtr& record) { return record->as<Boss>().bait; });
    if (key.kind == &Boss::kind()) {
        boss_ = key;
    } else if (key.kind == &Bait::kind() && hooked != bosses.end() &&
               !(boss() && boss()->as<Boss>().bait == key.id)) {
        boss_ = (*hooked)->key();
    } else if (key.kind == &Spot::kind() ||
               (key.kind == &Fish::kind() && boss() && boss()->as<Boss>().fish != key.id)) {
        boss_ = {};
    }
}

void Document::go_to(const RecordKey& key, const Path& field, std::optional<Cell> cell) {
    select({.record = key, .field = field, .cell = cell});
    Q_EMIT field_wanted();
}

std::shared_ptr<const Document::Checked> Document::check(const Snapshot& content, const Findings& strays) {
    return indexed(content, check_quickly(content, strays));
}

std::shared_ptr<const Document::Checked> Document::indexed(const Snapshot& content, Findings findings) {
    auto checked = std::make_shared<Checked>(Checked{.content = content, .findings = std::move(findings)});
    for (const auto& finding : checked->findings) {
        checked->by_record[finding.record].push_back(&finding);
    }
    return checked;
}

void Document::change(const Edit& edit) {
    if (edit.empty()) {
        return;
    }
    const auto selected_before = selection_;
    if (const auto current = spot()) {
        spot_ = current->key();
    }
    content_ = content_.with(edit);
    for (const auto& [before, after] : edit.changes) {
        for (auto* key : {&selection_.record, &spot_, &boss_}) {
            if (before && *key == before->key()) {
                key->id = after ? after->id() : std::string();
            }
        }
    }
    std::erase_if(selection_.others,
                  [this](const RecordKey& key) { return !selected_record() || !content_.find(key); });
    // Undoing a deletion selects what it brings back.
    if (const auto& first = edit.changes.front();
        selection_.record.id.empty() && !first.before && &first.after->kind() == selection_.record.kind) {
        selection_ = {.record = first.after->key()};
        follow_selection();
    }
    proofs_.prove(content_);
    start_check();
    Q_EMIT content_changed();
    if (selection_ != selected_before) {
        Q_EMIT selection_changed();
    }
}

void Document::start_check() {
    if (!std::exchange(is_checking_, true)) {
        checking_.setFuture(QtConcurrent::run(&workers_, [content = content_, stray = strays()] {
            system::work_in_the_background();
            return check(content, stray);
        }));
    }
}

void Document::finish_check() {
    is_checking_ = false;
    if (auto result = checking_.future().takeResult();
        !std::exchange(is_check_stale_, false) && result->content.is(content_)) {
        auto earlier = std::exchange(quickly_checked_, std::move(result));
        merge_findings();
        free_in(workers_, std::move(earlier));
    } else {
        free_in(workers_, std::move(result));
        start_check();
    }
}

void Document::merge_findings() {
    auto earlier = std::exchange(checked_, quickly_checked_);
    // Those of earlier proofs stay until the new ones come, or they would flicker with every edit.
    // The graph's findings are the quick check's until play has had its say.
    const bool has_played = proofs_.findings_are_current() && proofs_.career() != nullptr;
    if (auto all = proofs_.findings();
        !all.empty() || (has_played && std::ranges::any_of(checked_->findings, is_graph_finding))) {
        std::erase_if(
            all, [has_played](const Finding& finding) { return !has_played && is_graph_finding(finding); });
        std::ranges::remove_copy_if(
            checked_->findings, std::back_inserter(all),
            [has_played](const Finding& finding) { return has_played && is_graph_finding(finding); });
        checked_ = indexed(checked_->content, Report(std::move(all)).take());
    }
    Q_EMIT findings_changed();
    free_in(workers_, std::move(earlier));
}

} // namespace creel
