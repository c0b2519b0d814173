package ghostlight.ui.overview;

import ghostlight.app.Session;
import ghostlight.i18n.Messages;
import ghostlight.model.Audit;
import ghostlight.report.Report;
import ghostlight.ui.lists.Links;
import ghostlight.ui.shared.Shell;
import ghostlight.ui.shared.Widgets;
import javafx.scene.control.MenuButton;
import javafx.scene.control.MenuItem;
import javafx.scene.layout.Region;
import org.kordamp.ikonli.feather.Feather;
import org.kordamp.ikonli.javafx.FontIcon;

/** Saves the audit on show as a report, or its findings as CSV. */
public final class Exports {
    private final Shell shell;

    public Exports(Shell shell) {
        this.shell = shell;
    }

    public void report() {
        save("report.export.html", "memory-audit.html");
    }

    public void findingsAsCsv() {
        save("report.export.csv", "findings.csv");
    }

    MenuButton menu() {
        MenuItem html = Links.item("export-report", "report.export.html", this::report);
        MenuItem csv = Links.item("export-csv", "report.export.csv", this::findingsAsCsv);
        MenuButton menu = new MenuButton(Messages.text("picture.export"), new FontIcon(Feather.DOWNLOAD), html, csv);
        menu.setMinWidth(Region.USE_PREF_SIZE);
        return Widgets.withId("overview-export", menu);
    }

    private void save(String titleKey, String name) {
        Session session = shell.store().session();
        Audit audit = shell.store().audit();
        shell.export(Messages.text(titleKey), name, file -> Report.write(session, audit, file));
    }
}
