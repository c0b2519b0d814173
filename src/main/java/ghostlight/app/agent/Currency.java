package ghostlight.app.agent;

import ghostlight.context.Snapshots;
import ghostlight.i18n.RuleNames;
import ghostlight.language.Secrets;
import ghostlight.model.Audit;
import ghostlight.model.Claim;
import ghostlight.model.Excerpts;
import ghostlight.model.Finding;
import ghostlight.model.Memory;
import ghostlight.model.Message;
import ghostlight.model.Slot;
import ghostlight.model.Snapshot;
import ghostlight.model.Standing;
import java.util.List;
import java.util.Set;
import java.util.stream.Stream;

/** Whether one memory still holds, in words for an agent's prompt. An old value would mislead even beside its successor, so none is named. */
final class Currency {
    private static final String GHOST_RULE = "ghost-memory";
    private static final Set<String> DOUBTING_RULES =
            Set.of("conflict", "missed-update", "tool-conflict", "expired", "dead-reference", "reported", "returned");
    private static final int LONGEST_VALUE = 500;

    private final Audit audit;
    private final List<Finding> findings;
    private final Memory memory;

    /** @param upheld the findings that no person has rejected */
    Currency(Audit audit, List<Finding> upheld, Memory memory) {
        this.audit = audit;
        this.memory = memory;
        findings = about(upheld);
    }

    List<Message> statements() {
        List<Slot> replacedIn = audit.analysis().slotsOf(memory.id()).stream()
                .filter(this::isReplacedIn)
                .toList();
        boolean overruled = hasGhost(about(audit.findings())) && !hasGhost(findings);
        boolean outdated = !replacedIn.isEmpty()
                || memory.standing() == Standing.RETIRED
                || memory.declared().superseded();
        if (outdated && !overruled) {
            return headed("agent.outdated", replacedIn.stream().flatMap(this::present));
        }
        List<Finding> doubts = findings.stream()
                .filter(finding -> DOUBTING_RULES.contains(finding.rule()))
                .toList();
        if (!doubts.isEmpty()) {
            return headed(
                    "agent.doubtful",
                    doubts.stream()
                            .map(finding -> Message.of("agent.doubt", RuleNames.ofRule(finding.rule())))
                            .distinct());
        }
        if (!memory.standing().readAsCurrent()) {
            return headed("agent.history", Stream.empty());
        }
        Message confirmation = audit.upkeep()
                .lastConfirmation(memory)
                .map(check -> Message.of("agent.confirmed", check.time()))
                .orElse(Message.of(
                        findings.stream().anyMatch(Finding::isQuestion) ? "agent.perishable" : "agent.unconfirmed"));
        return headed("agent.current", Stream.of(confirmation));
    }

    /** A value that has since returned holds again. */
    private boolean isReplacedIn(Slot slot) {
        List<Claim> standing = slot.periods().stream()
                .filter(period -> !period.replaced())
                .flatMap(period -> period.claims().stream())
                .toList();
        return slot.claims().stream()
                .filter(claim -> claim.memoryId().equals(memory.id()))
                .reduce((first, second) -> second)
                .filter(claim -> standing.stream().noneMatch(claim::sameValueAs))
                .isPresent();
    }

    private Stream<Message> present(Slot slot) {
        List<Snapshot.Entry> entries = Snapshots.entriesOf(audit.analysis(), slot, null);
        return entries.isEmpty()
                ? Stream.of(Message.of("agent.ended"))
                : entries.stream()
                        .map(entry -> Message.of(
                                entry.unsettled() ? "agent.unsettled" : "agent.now",
                                line(entry.slot()),
                                line(entry.value()),
                                line(entry.source())));
    }

    private List<Finding> about(List<Finding> all) {
        return all.stream()
                .filter(finding -> finding.memories().contains(memory.id()))
                .toList();
    }

    private List<Message> headed(String key, Stream<Message> details) {
        return Stream.concat(Stream.of(Message.of(key, memory.id(), memory.place())), details)
                .toList();
    }

    private static boolean hasGhost(List<Finding> findings) {
        return findings.stream().anyMatch(finding -> finding.rule().equals(GHOST_RULE));
    }

    private static String line(String text) {
        return Excerpts.shorten(Secrets.mask(text), LONGEST_VALUE);
    }
}
