package ghostlight.ui.overview;

import ghostlight.app.Session;
import ghostlight.model.Audit;
import ghostlight.model.AuditSummary;
import ghostlight.model.Decision;
import ghostlight.model.SinceLastTime;
import ghostlight.model.Survey;
import ghostlight.report.Coverage;
import ghostlight.report.Health;
import ghostlight.ui.shared.Latest;
import ghostlight.ui.shared.OpenStore;
import ghostlight.ui.shared.Shell;
import ghostlight.ui.since.SinceView;
import java.util.List;
import java.util.Map;
import javafx.beans.property.ObjectProperty;
import javafx.beans.property.SimpleObjectProperty;
import org.jspecify.annotations.Nullable;

/** The figures of the latest audit and of those before it, worked out off the FX thread. */
final class OverviewModel {
    record Figures(Health health, Coverage coverage, Survey survey, SinceLastTime since, int newFindings) {}

    final ObjectProperty<@Nullable Figures> figures = new SimpleObjectProperty<>();
    /** Oldest first. */
    final ObjectProperty<List<AuditSummary>> trend = new SimpleObjectProperty<>(List.of());

    private final OpenStore store;
    private final Latest counting;

    OverviewModel(Shell shell) {
        store = shell.store();
        counting = shell.latest();
        store.auditProperty().subscribe(audit -> {
            count();
            // In order, so that it comes after the storing of this audit's own counts.
            Session session = store.session();
            shell.runInOrder(progress -> session.trend().list(), trend::set);
        });
        store.decisionsProperty().subscribe(this::count);
    }

    private void count() {
        Audit audit = store.audit();
        Map<String, Decision> decisions = store.decisions();
        counting.run(
                progress -> new Figures(
                        Health.of(audit, decisions),
                        Coverage.of(audit),
                        audit.survey(),
                        audit.sinceLastTime(),
                        SinceView.newFindingsIn(audit)),
                figures::set);
    }
}
