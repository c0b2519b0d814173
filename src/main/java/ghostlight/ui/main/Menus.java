package ghostlight.ui.main;

import ghostlight.i18n.Messages;
import ghostlight.ui.about.AboutView;
import ghostlight.ui.commands.CommandMenu;
import ghostlight.ui.commands.CommandPalette;
import ghostlight.ui.commands.ShortcutsView;
import ghostlight.ui.database.EmbeddingForm;
import ghostlight.ui.findings.InboxScreen;
import ghostlight.ui.overview.Exports;
import ghostlight.ui.settings.MutesForm;
import ghostlight.ui.settings.Preferences;
import ghostlight.ui.shared.Command;
import ghostlight.ui.shared.Screen;
import ghostlight.ui.shared.Widgets;
import ghostlight.ui.since.SinceView;
import ghostlight.ui.welcome.StoreNames;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Function;
import javafx.beans.property.SimpleBooleanProperty;
import javafx.stage.Stage;
import org.jspecify.annotations.Nullable;

/** Every command of the window, by menu. The palette lists the same ones. */
final class Menus {
    private static final int LAST_DIGIT = 9;
    private static final int MOST_RECENT = 4;

    private final Services services;
    private final Stage stage;
    private final @Nullable Workbench workbench;

    Menus(Services services, Stage stage, @Nullable Workbench workbench) {
        this.services = services;
        this.stage = stage;
        this.workbench = workbench;
    }

    List<CommandMenu> all() {
        return all(open -> open.currentProperty().get());
    }

    private List<CommandMenu> all(Function<Workbench, Screen> reviewed) {
        return workbench == null
                ? List.of(file(List.of()), view(List.of()), help())
                : List.of(
                        file(storeCommands(workbench)),
                        review(workbench, reviewed.apply(workbench)),
                        view(screens(workbench)),
                        help());
    }

    private CommandMenu file(List<Command> storeCommands) {
        boolean inDemo = workbench != null && workbench.store().session().isDemo();
        return menu(
                "ui.menu.file",
                List.of(
                        List.of(
                                command("ui.command.openFolder", services.choosers()::openFolder)
                                        .on("Shortcut+O"),
                                command("ui.command.openFile", services.choosers()::openFile)
                                        .on("Shortcut+Shift+O"),
                                command("database.connect.command", services.connector()::ask),
                                command(
                                        inDemo ? "ui.command.resetDemo" : "ui.command.demo",
                                        services.opener()::openDemo)),
                        recentStores(),
                        storeCommands,
                        workbench == null ? List.of() : exports(workbench),
                        List.of(
                                command("ui.command.settings", services::showSettings)
                                        .on("Shortcut+Comma"),
                                command("ui.command.quit", stage::close).on("Shortcut+Q"))));
    }

    private List<Command> recentStores() {
        return services.opener().othersOpenedLately().stream()
                .limit(MOST_RECENT)
                .map(store -> Command.of(
                        Messages.text("ui.command.openRecent", StoreNames.of(store.store())),
                        () -> services.opener().open(store)))
                .toList();
    }

    private static List<Command> exports(Workbench open) {
        Exports exports = new Exports(open.shell());
        return List.of(
                command("ui.command.report", exports::report).on("Shortcut+E"),
                command("ui.command.csv", exports::findingsAsCsv));
    }

    private List<Command> storeCommands(Workbench open) {
        return List.of(
                command("ui.command.transcripts", services.choosers()::transcripts)
                        .on("Shortcut+T"),
                command(
                                "store.columns.command",
                                () -> services.chooseColumns(
                                        open.store().session().options()))
                        .when(new SimpleBooleanProperty(
                                open.store().session().info().isTable())),
                command("database.embedding.command", () -> EmbeddingForm.ask(open.shell()))
                        .when(new SimpleBooleanProperty(open.store().session().isDatabase())),
                command("ui.command.mutes", () -> MutesForm.ask(open.shell())),
                command("ui.command.refresh", open.store()::refresh)
                        .on("Shortcut+R")
                        .when(open.store().writingProperty().not()),
                command("ui.command.close", services.opener()::close).on("Shortcut+W"));
    }

    private CommandMenu review(Workbench open, Screen screen) {
        return menu(
                "ui.menu.review",
                List.of(
                        screen.commands(),
                        List.of(command("ui.command.since", () -> SinceView.show(open.shell()))),
                        List.of(
                                command("screen.search", screen::focusSearch).on("Shortcut+F"),
                                command("ui.command.apply", open.writeBacks()::previewAndApply)
                                        .on("Shortcut+S")
                                        .when(open.writeBacks().canApply()))));
    }

    private static List<Command> screens(Workbench open) {
        List<Command> commands = new ArrayList<>();
        for (Screen screen : open.screens()) {
            Command go = Command.of(screen.title(), () -> open.showScreen(screen.id()));
            commands.add(commands.size() < LAST_DIGIT ? go.on("Shortcut+" + (commands.size() + 1)) : go);
        }
        commands.add(open.back());
        return commands;
    }

    private CommandMenu view(List<Command> screens) {
        Preferences preferences = services.preferences();
        return menu(
                "ui.menu.view",
                List.of(
                        List.of(command("ui.command.palette", this::showPalette).on("Shortcut+K")),
                        screens,
                        List.of(
                                command("ui.command.theme", () -> preferences.dark.set(!preferences.dark.get()))
                                        .on("Shortcut+Shift+L"),
                                command("ui.command.larger", () -> preferences.stepTextSize(1))
                                        .on("Shortcut+Equals"),
                                command("ui.command.smaller", () -> preferences.stepTextSize(-1))
                                        .on("Shortcut+Minus"),
                                command("ui.command.usualSize", () -> preferences.textPercent.set(100))
                                        .on("Shortcut+0"))));
    }

    private CommandMenu help() {
        return menu(
                "ui.menu.help",
                List.of(List.of(
                        command("ui.command.shortcuts", this::showShortcuts).on("F1"),
                        command("ui.command.logs", this::showLogs),
                        command("ui.command.about", () -> services.sheets().show("Ghostlight", new AboutView())))));
    }

    /** The keys for findings are the ones to learn, so they show on a screen that has none of its own too. */
    private void showShortcuts() {
        List<CommandMenu> menus = all(open -> open.currentProperty().get() instanceof InboxScreen inbox
                ? inbox
                : open.screens().get(0));
        services.sheets().show(Messages.text("ui.command.shortcuts"), new ShortcutsView(menus));
    }

    private void showLogs() {
        String folder = services.app().folders().logs().toString();
        services.sheets()
                .confirm(
                        Messages.text("ui.logs.title"),
                        Messages.text("ui.logs.text", folder),
                        Messages.text("ui.logs.copy"),
                        () -> Widgets.copyToClipboard(folder));
    }

    private void showPalette() {
        List<Command> commands = all().stream()
                .flatMap(menu -> menu.commands().stream())
                .filter(command -> !command.name().equals(Messages.text("ui.command.palette")))
                .toList();
        CommandPalette palette = new CommandPalette(commands, services.sheets()::close);
        services.sheets().open(palette, palette.field());
    }

    private static CommandMenu menu(String nameKey, List<List<Command>> groups) {
        return new CommandMenu(Messages.text(nameKey), groups);
    }

    private static Command command(String nameKey, Runnable action) {
        return Command.of(Messages.text(nameKey), action);
    }
}
