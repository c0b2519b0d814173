package ghostlight.ui.findings;

import ghostlight.i18n.Messages;
import ghostlight.language.Redactions;
import ghostlight.model.Decision;
import ghostlight.model.Finding;
import ghostlight.model.Suggestion;
import ghostlight.ui.diff.Change;
import ghostlight.ui.diff.PatchLine;
import ghostlight.ui.diff.PatchView;
import ghostlight.ui.shared.Widgets;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import javafx.scene.Node;
import javafx.scene.layout.VBox;

/** Several selected findings: how many have edits, and those edits as one diff. */
record Selection(List<Finding> findings, long mendable, List<PatchLine> lines) {
    private static final int MOST_EDITS = 500;

    static Selection of(List<Finding> findings, Map<String, Decision> decisions, Redactions secrets) {
        List<Suggestion> fixes = findings.stream()
                .flatMap(finding -> Story.suggestionOf(finding, decisions.get(finding.id())).stream())
                .toList();
        List<PatchLine> lines = new ArrayList<>();
        fixes.stream()
                .flatMap(fix -> fix.edits().stream())
                .distinct()
                .limit(MOST_EDITS)
                .forEach(edit -> {
                    lines.add(PatchLine.heading(edit.target().place().toString()));
                    lines.addAll(PatchLine.of(Change.of(edit, secrets).folded()));
                });
        return new Selection(findings, fixes.size(), lines);
    }

    Node view() {
        VBox view = Widgets.styled(
                new VBox(Widgets.column(
                        Widgets.label(Messages.text("ui.many.title", findings.size()), "story-title"),
                        Widgets.paragraph(Messages.text("ui.many.hint", mendable), "muted"))),
                "page");
        if (!lines.isEmpty()) {
            PatchView patch = new PatchView(Messages.text("ui.many.edits"), lines);
            patch.setMinHeight(0);
            view.getChildren().add(Widgets.withId("selected-edits", Widgets.growing(patch)));
        }
        view.setMinHeight(0);
        return Widgets.withId("selection", view);
    }
}
