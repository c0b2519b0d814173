package ghostlight.ui.welcome;

import static org.assertj.core.api.Assertions.assertThat;

import ghostlight.app.AuditOptions;
import ghostlight.app.Ghostlight;
import ghostlight.testing.Fixtures;
import ghostlight.ui.Ledgers;
import ghostlight.ui.settings.Preferences;
import ghostlight.ui.shared.FakeShell;
import ghostlight.ui.shared.InlineTasks;
import ghostlight.ui.shared.Notifier;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class OpenerTest {
    @TempDir
    Path folder;

    private final List<Notifier.Notice> notices = new ArrayList<>();
    private Ghostlight app;
    private Preferences preferences;
    private Opener opener;

    @BeforeEach
    void start() {
        app = Ghostlight.in(folder.resolve("home"));
        preferences = new Preferences(app, new InlineTasks(), notices::add);
        opener = new Opener(app, preferences, new InlineTasks(), notices::add);
    }

    @Test
    void aStoreThatCannotBeReadIsExplainedAndTheOpenOneStays() throws IOException {
        Path ledger = Ledgers.threeGhosts(folder);
        opener.open(ledger);

        opener.open(Files.write(folder.resolve("photo.jsonl"), new byte[] {0, 1, 2, 0, -1}));

        assertThat(notices)
                .singleElement()
                .extracting(Notifier.Notice::text)
                .asString()
                .contains("photo.jsonl");
        assertThat(opener.openingProperty().get()).isNull();
        assertThat(opener.storeProperty().get().session().options().store()).isEqualTo(ledger);
    }

    @Test
    void cancellingOpensNothing() throws IOException {
        opener.openingProperty().subscribe((old, opening) -> opener.cancel());

        opener.open(Ledgers.threeGhosts(folder));

        assertThat(opener.storeProperty().get()).isNull();
        assertThat(app.recent()).isEmpty();
        assertThat(notices).isEmpty();
    }

    @Test
    void transcriptsAddedLaterAreAuditedAndRemembered() throws IOException {
        Path store = Fixtures.copy("openclaw/workspace", folder);
        FakeShell person = new FakeShell(null);
        person.chosenPath = store;
        new Choosers(opener, person).openFolder();
        assertThat(opener.storeProperty().get().audit().queries()).isEmpty();

        opener.addTranscripts(List.of(Fixtures.path("openclaw/transcript.jsonl")));
        opener.close();
        opener.open(store);

        assertThat(opener.storeProperty().get().audit().queries()).isNotEmpty();
    }

    @Test
    void theQuerySettingsReachTheOpenStoreAndTheNext() throws IOException {
        Path ledger = Ledgers.threeGhosts(folder);
        preferences.recentQueries.set(50);
        opener.open(ledger);
        preferences.turnsBefore.set(2);

        assertThat(opener.storeProperty().get().session().options())
                .extracting(AuditOptions::recent, AuditOptions::window)
                .containsExactly(50, 2);
    }

    @Test
    void aRecentStoreCanBeForgotten() throws IOException {
        opener.open(Ledgers.threeGhosts(folder));
        WelcomeModel welcome = new WelcomeModel(app, new InlineTasks(), notices::add);
        assertThat(welcome.offers.get().recent())
                .extracting(WelcomeModel.Offer::name)
                .containsExactly("memories.jsonl");

        welcome.forget(welcome.offers.get().recent().get(0));

        assertThat(welcome.offers.get().recent()).isEmpty();
    }

    @Test
    void transcriptsThatAScreenAddsAreRememberedToo() throws IOException {
        opener.open(Ledgers.threeGhosts(folder));
        List<Path> transcripts =
                List.of(Fixtures.path("openclaw/transcript.jsonl").toAbsolutePath());

        opener.storeProperty().get().changeOptions(options -> options.withTranscripts(transcripts));

        assertThat(app.recent().get(0).transcripts()).isEqualTo(transcripts);
    }
}
