package ghostlight.ui.apply;

import atlantafx.base.theme.Styles;
import ghostlight.app.Decisions;
import ghostlight.app.Session;
import ghostlight.i18n.Messages;
import ghostlight.language.Redactions;
import ghostlight.model.Audit;
import ghostlight.model.Decision;
import ghostlight.model.FileDiff;
import ghostlight.model.Finding;
import ghostlight.model.Message;
import ghostlight.model.Suggestion;
import ghostlight.ui.diff.PatchLine;
import ghostlight.ui.diff.PatchView;
import ghostlight.ui.shared.Widgets;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Collectors;
import javafx.scene.Node;
import javafx.scene.layout.VBox;

/**
 * What Apply would write, gathered off the FX thread.
 *
 * @param findings those that were approved
 * @param files 0 for a database
 */
record Preview(
        Audit audit,
        List<Finding> findings,
        List<Suggestion> suggestions,
        int files,
        List<PatchLine> lines,
        List<Message> warnings) {
    static Preview of(Session session, Audit audit) {
        Map<String, Decision> decisions = session.decisions().of(audit);
        List<Suggestion> suggestions = Decisions.approvedIn(decisions);
        List<FileDiff> files =
                suggestions.isEmpty() ? List.of() : session.changes().preview(suggestions);
        return new Preview(
                audit,
                findingsOf(suggestions, audit, decisions),
                suggestions,
                session.isDatabase() ? 0 : files.size(),
                PatchLine.of(files, new Redactions(audit.analysis()).ofStore()),
                session.changes().warnings(suggestions));
    }

    static List<Finding> findingsOf(List<Suggestion> approved, Audit audit, Map<String, Decision> decisions) {
        Set<String> ids = approved.stream().map(Suggestion::id).collect(Collectors.toSet());
        return audit.findings().stream()
                .filter(finding -> Optional.ofNullable(decisions.get(finding.id()))
                        .map(Decision::approved)
                        .filter(fix -> ids.contains(fix.id()))
                        .isPresent())
                .toList();
    }

    String title() {
        return Messages.text("ui.apply.title", suggestions.size(), files);
    }

    Node view() {
        VBox view = Widgets.column(Widgets.paragraph(Messages.text("ui.apply.promise"), "muted", "sheet-text", "wide"));
        warnings.forEach(warning -> view.getChildren()
                .add(Widgets.paragraph(Messages.text(warning), Styles.WARNING, "sheet-text", "wide")));
        view.getChildren().add(Widgets.growing(new PatchView(Messages.text("ui.diff.combined"), lines)));
        return view;
    }
}
