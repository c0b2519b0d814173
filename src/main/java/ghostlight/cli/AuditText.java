package ghostlight.cli;

import ghostlight.i18n.Messages;
import ghostlight.language.Redaction;
import ghostlight.language.Redactions;
import ghostlight.language.Secrets;
import ghostlight.model.Audit;
import ghostlight.model.Excerpts;
import ghostlight.model.Finding;
import ghostlight.model.Memory;
import ghostlight.model.Message;
import ghostlight.model.Query;
import ghostlight.model.Severity;
import ghostlight.model.SinceLastTime;
import ghostlight.model.Suggestion;
import java.util.HashSet;
import java.util.List;
import java.util.Set;

/** An audit for a person at a terminal: findings worst first, then questions, then what was checked. */
final class AuditText {
    private static final int LONGEST_QUOTE = 140;
    private static final int MOST_LINES = 5;
    private static final int MOST_QUESTIONS = 10;
    private static final int INDENT = 4;

    private final Console console;
    private final Audit audit;
    private final Redactions redactions;
    private final boolean severalScopes;
    private final Set<String> shownFixes = new HashSet<>();

    AuditText(Console console, Audit audit) {
        this.console = console;
        this.audit = audit;
        redactions = new Redactions(audit.analysis());
        severalScopes = audit.analysis().memories().stream()
                        .map(Memory::scope)
                        .distinct()
                        .limit(2)
                        .count()
                > 1;
    }

    void print(List<Finding> open) {
        List<Finding> findings =
                open.stream().filter(finding -> !finding.isQuestion()).toList();
        List<Finding> questions = open.stream().filter(Finding::isQuestion).toList();
        console.say(Message.of(
                "cli.discover.store", audit.store().kindName(), audit.store().address()));
        findings.forEach(this::finding);
        if (!questions.isEmpty()) {
            questions(questions);
        }
        summary(findings, questions.size(), audit.findings().size() - open.size());
    }

    private void finding(Finding finding) {
        Redaction secrets = redactions.of(finding);
        console.say("");
        console.say(Message.of(
                "cli.audit.finding", severity(finding.severity()), finding.rule(), secrets.apply(finding.message())));
        if (severalScopes) {
            detail(Message.of("cli.audit.scope", finding.scope()));
        }
        Query query = finding.query();
        if (query != null) {
            detail(Message.of(
                    "cli.audit.query", query.conversation(), query.turn(), quote(secrets.apply(query.text()))));
        }
        Suggestion fix = finding.suggestion();
        if (fix == null) {
            quotes("cli.audit.about", finding.memories());
        }
        quotes("cli.audit.evidence", finding.evidence());
        finding.reasons().forEach(reason -> detail(Message.of("cli.audit.reason", secrets.apply(reason))));
        if (finding.reminder() != null) {
            detail(Message.of("cli.audit.reminder", secrets.apply(finding.reminder())));
        }
        if (fix != null) {
            fix(fix, secrets);
        }
    }

    private void fix(Suggestion fix, Redaction secrets) {
        if (!shownFixes.add(fix.id())) {
            detail(Message.of("cli.audit.sameFix", fix.id()));
            return;
        }
        boolean adds = fix.edits().stream().allMatch(edit -> edit.oldText() == null);
        String changeKey = adds ? "cli.audit.add" : "cli.audit.update";
        detail(Message.of(fix.verdict() == Suggestion.Verdict.OUTDATED ? "cli.audit.retire" : changeKey, fix.id()));
        console.say(
                secrets.apply(Diffs.of(fix.edits().stream().limit(MOST_LINES).toList()))
                        .indent(INDENT + 2)
                        .stripTrailing());
        more(fix.edits().size() - MOST_LINES);
    }

    private void questions(List<Finding> questions) {
        console.say("");
        console.say(Message.of("cli.audit.questions"));
        for (Finding question : questions.stream().limit(MOST_QUESTIONS).toList()) {
            Memory memory = audit.analysis().memory(question.memories().get(0));
            detail(Message.of(
                    "cli.audit.question",
                    question.suggestion() == null ? "" : question.suggestion().id(),
                    severalScopes ? memory.place() + " (" + memory.scope() + ")" : memory.place(),
                    quote(redactions.textOf(memory))));
        }
        more(questions.size() - MOST_QUESTIONS);
    }

    private void summary(List<Finding> findings, int questions, int rejected) {
        long memories = audit.memoriesChecked();
        console.say("");
        console.say(Message.of("cli.audit.checked", memories, audit.queries().size(), audit.engine()));
        console.say(
                findings.isEmpty()
                        ? Message.of("cli.audit.nothingFound", questions)
                        : Message.of(
                                "cli.audit.found",
                                findings.size(),
                                count(findings, Severity.HIGH),
                                count(findings, Severity.MEDIUM),
                                count(findings, Severity.LOW),
                                questions));
        SinceLastTime since = audit.sinceLastTime();
        if (since.reviewedAt() != null) {
            console.say(Message.of(
                    "cli.audit.since",
                    since.reviewedAt(),
                    since.added().size(),
                    since.changed().size(),
                    since.vanished().size(),
                    since.newFindings().size()));
        }
        if (rejected > 0) {
            console.say(Message.of("cli.audit.rejected", rejected));
        }
        if (!shownFixes.isEmpty()) {
            console.say(Message.of("cli.audit.howToApply"));
        }
    }

    private void quotes(String key, List<String> memoryIds) {
        memoryIds.stream()
                .limit(MOST_LINES)
                .map(audit.analysis()::memory)
                .forEach(memory -> detail(Message.of(key, memory.place(), quote(redactions.textOf(memory)))));
        more(memoryIds.size() - MOST_LINES);
    }

    private void more(int count) {
        if (count > 0) {
            detail(Message.of("cli.audit.more", count));
        }
    }

    private void detail(Message message) {
        console.say(Messages.text(message).indent(INDENT).stripTrailing());
    }

    private static String quote(String text) {
        return Excerpts.shorten(Secrets.mask(text), LONGEST_QUOTE);
    }

    private static long count(List<Finding> findings, Severity severity) {
        return findings.stream()
                .filter(finding -> finding.severity() == severity)
                .count();
    }

    private static Message severity(Severity severity) {
        return Message.of(
                switch (severity) {
                    case HIGH -> "cli.severity.high";
                    case MEDIUM -> "cli.severity.medium";
                    case LOW -> "cli.severity.low";
                });
    }
}
