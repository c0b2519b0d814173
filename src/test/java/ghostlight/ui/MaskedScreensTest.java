package ghostlight.ui;

import static org.assertj.core.api.Assertions.assertThat;

import ghostlight.report.Report;
import ghostlight.ui.shared.Target;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Objects;
import java.util.Set;
import java.util.TreeSet;
import java.util.stream.Stream;
import javafx.scene.Node;
import javafx.scene.control.ButtonBase;
import javafx.scene.control.ListView;
import javafx.scene.control.MultipleSelectionModel;
import javafx.scene.control.TableView;
import javafx.scene.input.KeyCode;
import javafx.scene.text.Text;
import org.junit.jupiter.api.Test;

/** Walks through stores whose secrets only a heading, a column or a slot's name gives away. */
class MaskedScreensTest extends AppTest {
    private static final String SECRET = "tr0mbone";

    private final Set<String> leaks = new TreeSet<>();

    @Test
    void aHeadingOrAColumnMarksASecret() throws IOException {
        Path store = Files.createDirectory(folder.resolve("agent"));
        Files.writeString(store.resolve("MEMORY.md"), """
                # Router
                - Wifi channel: 6 (2026-01-02)
                ## Password
                - tr0mbone-33 (2026-01-02)
                - tr0mbone-33 (2026-01-02)
                - tr0mbone-34, valid until 2025-02-01
                ## Logins
                | Site | Password |
                |---|---|
                | Shop | tr0mbone-44 |
                # Router again
                - Wifi channel: 11 (2026-03-02)
                """);
        walk(store, store.resolve("MEMORY.md"));
    }

    @Test
    void aSlotsNameMarksItsValues() throws IOException {
        Path ledger = Ledgers.write(
                folder,
                Ledgers.record(
                        "a", "default", "wifi password", "tr0mbone-33", "Guests join with tr0mbone-33", "2026-01-01"),
                Ledgers.record(
                        "b", "default", "wifi password", "tr0mbone-44", "Guests join with tr0mbone-44", "2026-02-01"));
        walk(ledger, ledger);
    }

    private void walk(Path store, Path file) throws IOException {
        Path talk = Files.writeString(folder.resolve("talk.jsonl"), """
                {"role":"user","time":"2026-04-01T09:00:00Z","content":"What is the wifi password?"}
                {"role":"assistant","time":"2026-04-01T09:00:05Z","content":"Try tr0mbone-33."}
                """);
        launch();
        open(store, talk);
        assertThat(onFx(() -> store().audit().queries())).isNotEmpty();
        screens().forEach(this::inspectScreen);
        inspectTheRest();
        inspectExports();

        visit(Target.FINDINGS);
        interact(() -> lookup("#inbox").queryListView().getSelectionModel().selectAll());
        inspect("several findings");
        type(KeyCode.A);
        click("#apply");
        awaitNode("#patch");
        inspect("apply");
        click("#sheet-confirm");
        awaitNode("#toasts .toast");
        awaitAudit();
        inspectScreen(Target.HISTORY);
        inspectExports();

        store().session().markReviewed(onFx(() -> store().audit()));
        Files.writeString(file, Files.readString(file).replace("tr0mbone-44", "tr0mbone-55"));
        await(() -> store().audit().analysis().memories().stream()
                .anyMatch(memory -> memory.text().contains("-55")));
        awaitAudit();
        visit(Target.FINDINGS);
        fire("#since-memories");
        awaitNode("#patch");
        inspect("since the review");
        click("#sheet-cancel");
        List.of(Target.FINDINGS, Target.MEMORIES).forEach(this::inspectScreen);

        assertThat(leaks).isEmpty();
    }

    private void inspectScreen(String screen) {
        visit(screen);
        inspect(screen);
        onFx(() -> visibleNodes()
                        .filter(node -> node instanceof ListView || node instanceof TableView)
                        .findFirst())
                .ifPresent(list -> inspectRows(screen, list));
    }

    private void inspectRows(String screen, Node list) {
        MultipleSelectionModel<?> selection = list instanceof TableView<?> table
                ? table.getSelectionModel()
                : ((ListView<?>) list).getSelectionModel();
        List<?> rows = list instanceof TableView<?> table ? table.getItems() : ((ListView<?>) list).getItems();
        for (int i = 0; i < rows.size(); i++) {
            int row = i;
            interact(() -> selection.clearAndSelect(row));
            inspect(screen);
            if (shows("#edit")) {
                inspectForm("#edit", "#edit-cancel");
            } else if (shows("#memory-edit")) {
                inspectForm("#memory-edit", "#sheet-cancel");
            }
        }
    }

    private void inspectForm(String opener, String closer) {
        fire(opener);
        inspect(opener);
        fire(closer);
    }

    private void inspectTheRest() {
        visit("context");
        interact(() -> lookup("#context-question").queryTextInputControl().setText("What is the wifi password?"));
        inspect("evidence");
        visit(Target.SPOT_CHECK);
        fire("#spot-start");
        awaitNode("#spot-card");
        while (shows("#spot-card")) {
            inspect("spot check");
            type(KeyCode.S);
        }
        awaitAudit();
    }

    /** The page has the drawings of the window's canvases too. */
    private void inspectExports() throws IOException {
        for (String name : List.of("report.html", "findings.csv")) {
            Report.write(store().session(), onFx(() -> store().audit()), folder.resolve(name));
            Files.readAllLines(folder.resolve(name)).forEach(line -> note(name, line));
        }
    }

    private void fire(String button) {
        interact(((ButtonBase) awaitNode(button))::fire);
    }

    private void inspect(String place) {
        settle();
        onFx(() -> visibleNodes()
                        .flatMap(node ->
                                Stream.of(node.getAccessibleText(), node instanceof Text text ? text.getText() : null))
                        .filter(Objects::nonNull)
                        .toList())
                .forEach(words -> note(place, words));
    }

    private void note(String place, String words) {
        int at = words.indexOf(SECRET);
        if (at >= 0) {
            leaks.add(place + ": " + words.substring(Math.max(0, at - 70), at + SECRET.length()));
        }
    }
}
