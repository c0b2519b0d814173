package ghostlight.ui.shared;

import ghostlight.model.Analysis;
import ghostlight.model.Audit;
import ghostlight.model.Finding;
import ghostlight.model.Severity;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Narrows the findings. A null part lets everything through. */
public record FindingFilter(
        @Nullable String rule,
        @Nullable Severity severity,
        @Nullable String scope,
        @Nullable String file,
        @Nullable String slotId,
        boolean onlyNew) {
    public static final FindingFilter ALL = new FindingFilter(null, null, null, null, null, false);

    public FindingFilter withRule(@Nullable String wanted) {
        return new FindingFilter(wanted, severity, scope, file, slotId, onlyNew);
    }

    public FindingFilter withSeverity(@Nullable Severity wanted) {
        return new FindingFilter(rule, wanted, scope, file, slotId, onlyNew);
    }

    public FindingFilter withScope(@Nullable String wanted) {
        return new FindingFilter(rule, severity, wanted, file, slotId, onlyNew);
    }

    public FindingFilter withFile(@Nullable String wanted) {
        return new FindingFilter(rule, severity, scope, wanted, slotId, onlyNew);
    }

    public FindingFilter withSlot(@Nullable String wanted) {
        return new FindingFilter(rule, severity, scope, file, wanted, onlyNew);
    }

    /** Those that came after the last review. */
    public FindingFilter withOnlyNew() {
        return new FindingFilter(rule, severity, scope, file, slotId, true);
    }

    public boolean accepts(Finding finding, Audit audit) {
        return (!onlyNew || audit.sinceLastTime().newFindings().contains(finding.id()))
                && (rule == null || rule.equals(finding.rule()))
                && (severity == null || severity == finding.severity())
                && (scope == null || scope.equals(finding.scope()))
                && (slotId == null || slotId.equals(finding.slotId()))
                && (file == null || filesOf(finding, audit.analysis()).contains(file));
    }

    /** The files that hold the memories which the finding is about. */
    private static List<String> filesOf(Finding finding, Analysis analysis) {
        return finding.memories().stream()
                .flatMap(id -> analysis.findMemory(id).stream())
                .map(memory -> memory.place().file())
                .distinct()
                .toList();
    }
}
