package ghostlight.app;

import ghostlight.model.Analysis;
import ghostlight.model.Audit;
import ghostlight.model.Check;
import ghostlight.model.Conversation;
import ghostlight.model.Finding;
import ghostlight.model.Memory;
import ghostlight.model.Message;
import ghostlight.model.Progress;
import ghostlight.model.Query;
import ghostlight.model.SinceLastTime;
import ghostlight.model.Slot;
import ghostlight.model.StoreInfo;
import ghostlight.model.Survey;
import ghostlight.model.Upkeep;
import ghostlight.slots.Analyser;
import ghostlight.store.PagedStore;
import ghostlight.store.Store;
import ghostlight.writeback.StoreWriter;
import java.time.Instant;
import java.util.ArrayList;
import java.util.Collection;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.TreeMap;
import java.util.function.Function;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** Audits a store that is too large to hold, a few scopes at a time. It counts every finding, and keeps the worst. */
final class PagedAudit {
    /**
     * @param whole a store of up to this many rows is audited in one piece
     * @param page how many memories to hold at once, unless one scope has more
     * @param findings how many to keep
     */
    record Limits(int whole, int page, int findings) {
        static final Limits USUAL = new Limits(100_000, 10_000, 5_000);
    }

    /** A finding, and all that is needed to show it and to apply it. */
    private record Kept(Finding finding, Set<Memory> memories, List<Slot> slots, List<Conversation> conversations) {}

    private final PagedStore store;
    private final Limits limits;
    private final Page page = new Page();
    private final Auditor auditor;
    private final Set<Message> notices = new LinkedHashSet<>();
    private final TreeMap<Finding, Kept> worst = new TreeMap<>(Finding.WORST_FIRST);
    private final List<Check> checks = new ArrayList<>();
    private Audit.Totals totals = new Audit.Totals(0, 0, 0);

    PagedAudit(PagedStore store, StoreWriter writeBack, StoreRecords records, Limits limits) {
        this.store = store;
        this.limits = limits;
        auditor = new Auditor(page, writeBack, records);
        notices.addAll(writeBack.recover());
    }

    Audit run(AuditOptions options, EngineChoice engine, Analyser analyser, Progress progress) {
        Instant now = Objects.requireNonNullElseGet(options.now(), Instant::now);
        store.readPages(limits.page, contents -> {
            page.contents = contents;
            Message done = Message.of("database.paged.progress", totals.memories(), totals.scopes());
            add(auditor.audit(
                    options.withNow(now), engine, analyser, (stage, fraction) -> progress.report(done, -1), null));
        });
        List<Message> told = new ArrayList<>(notices);
        told.add(0, Message.of("database.paged", totals.memories(), totals.scopes(), totals.findings(), worst.size()));
        return new Audit(
                store.info(),
                now,
                engine.id(),
                new Analysis(all(Kept::memories), all(Kept::slots), List.of(), List.of()),
                all(Kept::conversations),
                all(kept -> Stream.ofNullable(kept.finding.query()).toList()),
                List.copyOf(worst.keySet()),
                told,
                Survey.NOTHING,
                new Upkeep(checks, Map.of(), Map.of()),
                SinceLastTime.FIRST_TIME,
                totals);
    }

    private void add(Audit audit) {
        long scopes =
                page.contents.memories().stream().map(Memory::scope).distinct().count();
        totals = new Audit.Totals(
                totals.memories() + audit.memoriesChecked(),
                totals.scopes() + scopes,
                totals.findings() + audit.findings().size());
        // One page's count of withheld suggestions says nothing of the whole, and each finding gives the reason.
        audit.notices().stream()
                .filter(notice -> !notice.key().equals(Obstacles.NOTICE))
                .forEach(notices::add);
        for (Finding finding : audit.findings()) {
            if (worst.size() < limits.findings || Finding.WORST_FIRST.compare(finding, worst.lastKey()) < 0) {
                Kept kept = keep(finding, audit);
                worst.put(finding, kept);
                kept.memories.forEach(memory -> checks.addAll(audit.upkeep().checksOf(memory)));
            }
            if (worst.size() > limits.findings) {
                worst.pollLastEntry();
            }
        }
    }

    private static Kept keep(Finding finding, Audit audit) {
        Analysis analysis = audit.analysis();
        Query query = finding.query();
        List<Slot> slots = Stream.concat(
                        Stream.of(finding.slotId(), query == null ? null : query.slotId())
                                .flatMap(id -> analysis.findSlot(id).stream()),
                        finding.memories().stream().flatMap(id -> analysis.slotsOf(id).stream()))
                .distinct()
                .toList();
        Set<Memory> memories = Stream.of(
                        finding.memories().stream(),
                        finding.evidence().stream(),
                        finding.mentions().stream().flatMap(mention -> Stream.ofNullable(mention.memoryId())),
                        Stream.ofNullable(finding.suggestion())
                                .flatMap(fix -> fix.edits().stream())
                                .map(edit -> edit.target().id()),
                        slots.stream().flatMap(slot -> slot.memoryIds().stream()))
                .flatMap(ids -> ids)
                .flatMap(id -> analysis.findMemory(id).stream())
                .collect(Collectors.toCollection(LinkedHashSet::new));
        List<Conversation> conversations = audit.conversations().stream()
                .filter(conversation -> finding.scope().equals(conversation.scope()))
                .toList();
        return new Kept(finding, memories, slots, conversations);
    }

    private <T> List<T> all(Function<Kept, Collection<T>> part) {
        return worst.values().stream()
                .flatMap(kept -> part.apply(kept).stream())
                .distinct()
                .toList();
    }

    /** The present page, as a store of its own. */
    private final class Page implements Store {
        private Contents contents = new Contents(List.of(), List.of());

        @Override
        public StoreInfo info() {
            return store.info();
        }

        @Override
        public Contents read(Progress progress) {
            return contents;
        }

        @Override
        public boolean isWhole() {
            return false;
        }

        @Override
        public List<Conversation> conversations() {
            return store.conversations();
        }

        @Override
        public List<Message> afterWriteBack() {
            return store.afterWriteBack();
        }
    }
}
