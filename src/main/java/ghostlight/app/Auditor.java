package ghostlight.app;

import ghostlight.audit.Evidence;
import ghostlight.audit.Rules;
import ghostlight.model.Analysis;
import ghostlight.model.Audit;
import ghostlight.model.Background;
import ghostlight.model.Conversation;
import ghostlight.model.Finding;
import ghostlight.model.Mention;
import ghostlight.model.Message;
import ghostlight.model.Progress;
import ghostlight.model.Query;
import ghostlight.model.Survey;
import ghostlight.model.Transaction;
import ghostlight.model.Upkeep;
import ghostlight.queries.Examination;
import ghostlight.queries.Lexicon;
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
import java.util.function.Consumer;
import java.util.function.Function;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** One audit, from the store's files to findings. It keeps what it parsed and inferred, so that the next redoes only what changed. */
final class Auditor {
    private final Store store;
    private final StoreWriter writeBack;
    private final StoreRecords records;
    private final Lexicon lexicon = new Lexicon();
    private final Rules rules = new Rules();
    private final Transcripts transcripts = new Transcripts();

    Auditor(Store store, StoreWriter writeBack, StoreRecords records) {
        this.store = store;
        this.writeBack = writeBack;
        this.records = records;
    }

    /** @param preview is handed a quick first answer, if a large store has changed a little since the last audit */
    Audit audit(
            AuditOptions options,
            EngineChoice engine,
            Analyser analyser,
            Progress progress,
            @Nullable Consumer<Audit> preview) {
        Instant now = Objects.requireNonNullElseGet(options.now(), Instant::now);
        Intake intake =
                Intake.of(store, writeBack, records, () -> transcripts.read(options.transcripts(), progress), progress);
        Analyser.Given given =
                new Analyser.Given(now, intake.said().readings(), intake.said().corrections());
        try (Background<Survey> survey = new Background<>(unused -> store.survey(intake.stored()))) {
            Function<Analysis, Audit> check =
                    analysis -> check(intake, analysis, survey.get(), options.withNow(now), engine);
            if (preview != null) {
                analyser.preview(intake.memories(), given, progress).map(check).ifPresent(preview);
            }
            Analysis analysis;
            try (Background<Boolean> keeping =
                    Background.run(() -> records.sightings().keep(intake.seen()))) {
                analysis = analyser.analyse(intake.memories(), given, progress);
                keeping.get();
            }
            progress.report(Message.of("app.checking"), -1);
            return check.apply(analysis);
        }
    }

    private Audit check(Intake intake, Analysis analysis, Survey survey, AuditOptions options, EngineChoice engine) {
        Instant now = Objects.requireNonNull(options.now());
        List<Conversation> conversations = intake.conversations();
        Examination examination = new Examination(analysis, conversations, lexicon);
        List<Query> queries = examination.queries(options.recent(), options.window());
        RecallChecks recalls = examination.recalls();
        Upkeep upkeep = new Upkeep(records.care().logWith(recalls.checks()), survey.recalls(), recalls.counts());
        Evidence evidence = new Evidence(
                analysis,
                queries,
                now,
                intake.said().answers(),
                examination.saidValues(),
                survey,
                upkeep,
                intake.losses(),
                intake.drafts(),
                Transaction.standingEdits(intake.history()));
        List<Message> notices = new ArrayList<>(intake.notices());
        List<Finding> findings = Obstacles.withhold(
                rules.check(evidence).stream()
                        .filter(finding -> !intake.said().mutes().rules().contains(finding.rule()))
                        .toList(),
                writeBack,
                notices);
        List<Message> recent = records.takeNotices();
        notices.addAll(recent);
        intake.notices().addAll(recent); // They are told once, and the audit after a preview needs them too.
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
                intake.seen().sinceLastTime(findings),
                null);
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
