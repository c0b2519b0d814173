package ghostlight.report;

import ghostlight.i18n.Messages;
import ghostlight.model.Analysis;
import ghostlight.model.Audit;
import ghostlight.model.Decision;
import ghostlight.model.Finding;
import ghostlight.model.Severity;
import ghostlight.model.Slot;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.stream.Collectors;

/**
 * The findings that wait for a decision, counted as the inbox counts them.
 *
 * @param byRule most frequent first
 * @param risks the slots that have such findings, worst first
 */
public record Health(
        Map<Severity, Long> bySeverity,
        List<Map.Entry<String, Long>> byRule,
        long questions,
        long decided,
        List<Risk> risks) {
    /** A slot, and its findings from the worst down. */
    public record Risk(Slot slot, List<Finding> findings) {
        public Severity severity() {
            return findings.get(0).severity();
        }
    }

    public static Health of(Audit audit, Map<String, Decision> decisions) {
        List<Finding> waiting = audit.findings().stream()
                .filter(finding -> !decisions.containsKey(finding.id()))
                .toList();
        List<Finding> asserted =
                waiting.stream().filter(finding -> !finding.isQuestion()).toList();
        Map<String, Long> byRule =
                asserted.stream().collect(Collectors.groupingBy(Finding::rule, TreeMap::new, Collectors.counting()));
        return new Health(
                asserted.stream().collect(Collectors.groupingBy(Finding::severity, Collectors.counting())),
                byRule.entrySet().stream()
                        .sorted(Map.Entry.<String, Long>comparingByValue().reversed())
                        .toList(),
                waiting.size() - asserted.size(),
                audit.findings().stream()
                                .filter(finding -> !finding.isQuestion())
                                .count()
                        - asserted.size(),
                riskiestOf(asserted, audit.analysis()));
    }

    public long findings() {
        return byRule.stream().mapToLong(Map.Entry::getValue).sum();
    }

    public long findings(Severity severity) {
        return bySeverity.getOrDefault(severity, 0L);
    }

    public String headline() {
        if (findings() > 0) {
            return Messages.text("screen.headline.findings", findings());
        }
        return Messages.text(decided > 0 ? "screen.headline.decided" : "screen.headline.none");
    }

    private static List<Risk> riskiestOf(List<Finding> findings, Analysis analysis) {
        Map<String, Risk> risks = new LinkedHashMap<>();
        for (Finding finding : findings.stream().sorted(Finding.WORST_FIRST).toList()) {
            analysis.findSlot(finding.slotId())
                    .ifPresent(slot -> risks.computeIfAbsent(slot.id(), unused -> new Risk(slot, new ArrayList<>()))
                            .findings
                            .add(finding));
        }
        return risks.values().stream()
                .sorted(Comparator.comparing(Risk::severity).thenComparingInt(risk -> -risk.findings.size()))
                .toList();
    }
}
