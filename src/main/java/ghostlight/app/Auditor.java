package ghostlight.app;

import ghostlight.app.since.Sightings;
import ghostlight.audit.Evidence;
import ghostlight.audit.Rules;
import ghostlight.model.Analysis;
import ghostlight.model.Audit;
import ghostlight.model.Background;
import ghostlight.model.Conversation;
import ghostlight.model.Finding;
import ghostlight.model.Loss;
import ghostlight.model.Memory;
import ghostlight.model.Mention;
import ghostlight.model.Message;
import ghostlight.model.Mutes;
import ghostlight.model.Progress;
import ghostlight.model.Query;
import ghostlight.model.Survey;
import ghostlight.model.Transaction;
import ghostlight.model.Upkeep;
import ghostlight.queries.QueryFinder;
import ghostlight.queries.RecallChecks;
import ghostlight.slots.Analyser;
import ghostlight.store.Store;
import ghostlight.transcript.Transcripts;
import ghostlight.writeback.StoreWriter;
import java.time.Instant;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.Set;
import java.util.function.Predicate;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** One audit, from the store's files to findings. It keeps what it parsed and inferred, so that the next redoes only what changed. */
final class Auditor {
    private final Store store;
    private final StoreWriter writeBack;
    private final StoreRecords records;
    private final Transcripts transcripts = new Transcripts();

    Auditor(Store store, StoreWriter writeBack, StoreRecords records) {
        this.store = store;
        this.writeBack = writeBack;
        this.records = records;
    }

    Audit audit(AuditOptions options, EngineChoice engine, Analyser analyser, Progress progress) {
        Instant now = Objects.requireNonNullElseGet(options.now(), Instant::now);
        List<Message> notices = new ArrayList<>(writeBack.recover());
        Store.Contents contents;
        Transcripts.Read read;
        StoreRecords.Said said;
        try (Background<StoreRecords.Said> recorded = new Background<>(unused -> records.said())) {
            contents = store.read(progress);
            read = transcripts.read(options.transcripts(), progress);
            said = recorded.get();
        }
        notices.addAll(contents.warnings());
        notices.addAll(read.warnings());
        Predicate<@Nullable String> inView = scopesInView(contents);
        List<Conversation> conversations = Stream.concat(store.conversations().stream(), read.conversations().stream())
                .filter(conversation -> inView.test(conversation.scope()))
                .toList();
        List<Transaction> history = writeBack.transactions();
        Mutes mutes = said.mutes();
        Sightings.Update seen = store.isWhole()
                ? records.sightings().compare(contents.memories(), history, contents.warnings())
                : Sightings.Update.NONE;
        List<Loss> losses = seen.losses().stream()
                .filter(loss -> !mutes.covers(loss.memory().place().file()))
                .toList();
        Analysis analysis;
        try (Background<Boolean> keeping =
                Background.run(() -> records.sightings().keep(seen))) {
            analysis = analyser.analyse(
                    withLosses(mutes.setAside(within(inView, writeBack.withHistory(contents.memories()))), losses),
                    now,
                    said.readings(),
                    said.corrections(),
                    progress);
            keeping.get();
        }
        progress.report(Message.of("app.checking"), -1);
        List<Query> queries = QueryFinder.find(analysis, conversations, options.recent(), options.window());
        Survey survey = store.survey(contents.memories());
        RecallChecks recalls = RecallChecks.of(analysis, conversations);
        Upkeep upkeep = new Upkeep(records.care().logWith(recalls.checks()), survey.recalls(), recalls.counts());
        Evidence evidence = new Evidence(
                analysis,
                queries,
                now,
                said.answers(),
                conversations,
                survey,
                upkeep,
                losses,
                within(inView, said.drafts()),
                Transaction.standingEdits(history));
        List<Finding> findings = Obstacles.withhold(
                Rules.check(evidence).stream()
                        .filter(finding -> !mutes.rules().contains(finding.rule()))
                        .toList(),
                writeBack,
                notices);
        notices.addAll(records.takeNotices());
        return new Audit(
                store.info(),
                now,
                engine.id(),
                analysis,
                cited(conversations, queries, findings),
                queries,
                findings,
                notices,
                survey,
                upkeep,
                seen.sinceLastTime(findings),
                null);
    }

    private Predicate<@Nullable String> scopesInView(Store.Contents contents) {
        if (store.isWhole()) {
            return scope -> true;
        }
        Set<String> scopes = contents.memories().stream().map(Memory::scope).collect(Collectors.toSet());
        return scope -> scope == null ? scopes.size() == 1 : scopes.contains(scope);
    }

    private static List<Memory> within(Predicate<@Nullable String> inView, List<Memory> memories) {
        return memories.stream().filter(memory -> inView.test(memory.scope())).toList();
    }

    /** What vanished keeps its place in the timelines. */
    private static List<Memory> withLosses(List<Memory> memories, List<Loss> losses) {
        Set<String> ids = memories.stream().map(Memory::id).collect(Collectors.toSet());
        return Stream.concat(
                        memories.stream(), losses.stream().map(Loss::memory).filter(memory -> ids.add(memory.id())))
                .toList();
    }

    private static List<Conversation> cited(
            List<Conversation> conversations, List<Query> queries, List<Finding> findings) {
        Set<String> ids = Stream.concat(
                        queries.stream().map(Query::conversation),
                        findings.stream()
                                .flatMap(finding -> finding.mentions().stream())
                                .map(Mention::conversation))
                .collect(Collectors.toSet());
        return conversations.stream()
                .filter(conversation -> ids.contains(conversation.id()))
                .toList();
    }
}
