package ghostlight.app;

import ghostlight.app.reading.Models;
import ghostlight.lab.Runs;
import ghostlight.model.Columns;
import ghostlight.model.ColumnsNeededException;
import ghostlight.model.ForeignTable;
import ghostlight.model.FoundStore;
import ghostlight.store.Discovery;
import ghostlight.store.Store;
import ghostlight.store.Stores;
import ghostlight.workspace.RecentStores;
import ghostlight.workspace.Workspace;
import java.nio.file.Path;
import java.time.Instant;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;

/** The way in to every use case. Its methods and those of its sessions do I/O, so the window calls them on a worker. */
public final class Ghostlight {
    private final Folders folders;
    private final Map<String, String> environment;
    private final Workspace workspace;
    private final Servers servers;

    public Ghostlight(Folders folders, Map<String, String> environment) {
        this.folders = folders;
        this.environment = Map.copyOf(environment);
        workspace = new Workspace(folders.home());
        servers = new Servers(folders.servers(), environment);
    }

    /** Keeps all of its files in one folder, and sees no environment. */
    public static Ghostlight in(Path folder) {
        return new Ghostlight(
                new Folders(folder, folder.resolve("models"), folder.resolve("logs"), folder.resolve("servers")),
                Map.of());
    }

    public Folders folders() {
        return folders;
    }

    public Models models() {
        return new Models(folders.models(), environment);
    }

    public Lab lab() {
        return new Lab(new Runs(workspace.labFolder()), folders, environment);
    }

    public Map<String, String> environment() {
        return environment;
    }

    public Servers servers() {
        return servers;
    }

    /** Detects the store's kind; {@link Session#audit} reads it. */
    public Session open(AuditOptions options) {
        Store store = servers.open(options.store())
                .orElseGet(() -> new ChosenColumns(workspace.settings()).open(options.store()));
        return new Session(store, options, workspace, new Engines(folders), environment, null);
    }

    /** Says where a foreign table keeps its memories, in answer to a {@link ColumnsNeededException}. The choice is remembered. */
    public void chooseColumns(Path store, Columns columns) {
        new ChosenColumns(workspace.settings()).choose(store, columns);
    }

    public Optional<Columns> chosenColumns(Path store) {
        return new ChosenColumns(workspace.settings()).of(store);
    }

    /** The tables of a JSON, CSV or SQLite file, to choose columns from. */
    public List<ForeignTable> tablesIn(Path store) {
        return Stores.tablesIn(store);
    }

    /** Opens a fresh, throw-away copy of the sample in that language. Closing the session deletes it. */
    public Session openDemo(Locale language) {
        Demo demo = Demo.unpack(language);
        return new Session(
                Stores.open(demo.options().store()),
                demo.options(),
                new Workspace(demo.home()),
                new Engines(folders),
                environment,
                demo);
    }

    /** The stores in the hosts' usual places on this computer. */
    public List<FoundStore> discover() {
        return Discovery.find(Path.of(System.getProperty("user.home")), environment);
    }

    /** The host's transcripts, where they lie beside the store in its usual layout. */
    public List<Path> transcriptsBeside(Path store) {
        return Discovery.transcriptsOf(store);
    }

    /** Latest first. */
    public List<AuditOptions> recent() {
        return workspace.recentStores().list().stream()
                .map(entry -> AuditOptions.of(entry.store(), entry.transcripts()))
                .toList();
    }

    public void addToRecent(Session session) {
        if (!session.isDemo()) {
            workspace
                    .recentStores()
                    .add(
                            new RecentStores.Entry(
                                    session.info().location(), session.options().transcripts()),
                            Instant.now());
        }
    }

    public void removeFromRecent(Path store) {
        workspace.recentStores().remove(store);
    }

    /** Only the first call reads the disk. */
    public Optional<String> setting(String name) {
        return workspace.settings().get(name);
    }

    public void saveSettings(Map<String, String> values) {
        workspace.settings().put(values);
    }
}
