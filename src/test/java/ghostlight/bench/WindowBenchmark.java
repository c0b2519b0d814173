package ghostlight.bench;

import ghostlight.app.AuditOptions;
import ghostlight.app.Ghostlight;
import ghostlight.model.Audit;
import ghostlight.ui.main.MainWindow;
import ghostlight.ui.shared.BackgroundTasks;
import ghostlight.ui.shared.LiveStore;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardOpenOption;
import java.util.List;
import javafx.application.Platform;
import javafx.scene.input.KeyCode;
import javafx.stage.Stage;

/** How long the FX thread is blocked while a person uses a large store. It needs a display. Arguments: an empty folder, the number of memories. */
public final class WindowBenchmark {
    private WindowBenchmark() {}

    public static void main(String[] arguments) throws IOException {
        Path folder = Path.of(arguments[0]);
        int memories = arguments.length > 1 ? Integer.parseInt(arguments[1]) : 100_000;
        Path store = InventedStores.workspace(folder.resolve("workspace"), memories);
        Platform.startup(() -> {});
        try (BackgroundTasks tasks = new BackgroundTasks()) {
            Stage stage = FxWatch.onFx(Stage::new);
            MainWindow window = FxWatch.onFx(() -> {
                MainWindow made = new MainWindow(stage, Ghostlight.in(folder.resolve("home")), tasks);
                made.opener().open(AuditOptions.of(store, List.of()).withNow(InventedStores.NOW));
                stage.show();
                return made;
            });
            Hands hands = new Hands(stage.getScene());
            hands.awaitNode("#sentence");
            LiveStore open = FxWatch.onFx(() -> window.opener().storeProperty().get());
            Audit audit = FxWatch.onFx(open::audit);
            System.out.printf(
                    "%,d memories, %,d slots, %,d findings and questions, %d cores%n",
                    audit.analysis().memories().size(),
                    audit.analysis().slots().size(),
                    audit.findings().size(),
                    Runtime.getRuntime().availableProcessors());
            use(hands);
            follow(store, open, hands);
        } finally {
            Platform.exit();
        }
    }

    private static void use(Hands hands) {
        measure("Findings: scroll", () -> hands.scroll("#inbox"));
        measure("Findings: next", () -> hands.press("#inbox", KeyCode.J, 20));
        measure("Findings: search", () -> hands.typeAndErase("#inbox-search", "is now"));
        measure("Findings: approve", () -> hands.press("#inbox", KeyCode.A, 10));
        hands.click("#go-memories");
        hands.awaitNode("#memory-text");
        measure("Memories: scroll", () -> hands.scroll("#memories-table"));
        measure("Memories: next", () -> hands.press("#memories-table", KeyCode.DOWN, 20));
        measure("Memories: search", () -> hands.typeAndErase("#memories-search", "the server"));
        hands.click("#go-slots");
        hands.awaitNode(".summary-title");
        measure("Slots: scroll", () -> hands.scroll(".summary-list"));
        measure("Slots: search", () -> hands.typeAndErase("#slots-search", "the server"));
        measure("Slots: zoom", () -> hands.zoom("Canvas"));
        hands.click("#slots-together");
        measure("All slots: search", () -> hands.typeAndErase("#slots-search", "the server"));
        measure("All slots: zoom", () -> hands.zoom("Canvas"));
        hands.click("#go-findings");
    }

    private static void follow(Path store, LiveStore open, Hands hands) throws IOException {
        for (int round = 1; round <= 3; round++) {
            int before = FxWatch.onFx(() -> memoriesIn(open));
            long start = System.nanoTime();
            Files.writeString(
                    store.resolve("memory").resolve(InventedStores.FIRST_DAY + ".md"),
                    "- The spare key is in drawer " + round + ".\n",
                    StandardOpenOption.APPEND);
            measure("A file changes", () -> hands.await(() -> memoriesIn(open) > before));
            System.out.printf("%-18s findings updated after %.1f s%n", "", (System.nanoTime() - start) / 1e9);
            measure(
                    "It is confirmed",
                    () -> hands.await(() -> open.auditingProperty().get() == null));
            System.out.printf("%-18s whole audit after %.1f s%n", "", (System.nanoTime() - start) / 1e9);
        }
    }

    private static int memoriesIn(LiveStore open) {
        return open.audit().analysis().memories().size();
    }

    private static void measure(String name, Runnable work) {
        FxWatch watch = new FxWatch();
        try (watch) {
            work.run();
        }
        System.out.printf("%-18s %s%n", name, watch.summary());
    }
}
