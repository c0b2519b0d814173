package ghostlight.writeback;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.tuple;
import static org.junit.jupiter.api.Assumptions.assumeTrue;

import ghostlight.model.AgentMustStopException;
import ghostlight.model.ConflictException;
import ghostlight.model.Edit;
import ghostlight.model.FileDiff;
import ghostlight.model.Memory;
import ghostlight.model.Message;
import ghostlight.model.Receipt;
import ghostlight.writeback.disk.Disk;
import ghostlight.writeback.disk.LocalDisk;
import ghostlight.writeback.files.FileWriteBack;
import ghostlight.writeback.proof.Hooked;
import java.io.Closeable;
import java.io.IOException;
import java.nio.channels.FileChannel;
import java.nio.charset.StandardCharsets;
import java.nio.file.FileSystemException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardOpenOption;
import java.nio.file.attribute.PosixFilePermissions;
import java.nio.file.attribute.UserDefinedFileAttributeView;
import java.time.Duration;
import java.util.Set;
import java.util.function.Predicate;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class ApplyTest {
    private static final String HOME = "# Home\n\n- Lives in Porto\n- Has a cat\n- Likes tea\n";
    private static final String WORK = "# Work\n\n- Works nights\n- Parks in lot C\n";

    @TempDir
    Path temp;

    private Path folder;
    private Path home;
    private Path work;
    private Scene scene;
    private Edit move;
    private Edit park;

    @BeforeEach
    void makeStore() throws IOException {
        folder = Files.createDirectory(temp.resolve("notes"));
        home = Files.writeString(folder.resolve("home.md"), HOME);
        work = Files.writeString(folder.resolve("work.md"), WORK);
        scene = new Scene(folder);
        move = scene.replace("Porto", "Ghent");
        park = scene.retire("lot C");
    }

    @Test
    void lookingWritesNothing() {
        assertThat(scene.writeBack.recover()).isEmpty();
        assertThat(scene.writeBack.transactions()).isEmpty();
        assertThat(scene.writeBack.withHistory(scene.memories())).isEqualTo(scene.memories());
        assertThat(scene.writeBack.preview(Scene.suggestions(move)))
                .containsExactly(new FileDiff("home.md", HOME, HOME.replace("Porto", "Ghent")));
        assertThat(folder.resolve(".ghostlight")).doesNotExist();
        assertThat(home).hasContent(HOME);
    }

    @Test
    void ourFolderIsPrivateIgnoredByGitAndHoldsNoMarkdown() throws IOException {
        scene.apply(move, park);

        Path own = folder.resolve(".ghostlight");
        assertThat(Files.getPosixFilePermissions(own)).isEqualTo(PosixFilePermissions.fromString("rwx------"));
        assertThat(own.resolve(".gitignore")).hasContent("*");
        assertThat(Scene.everyFile(own).keySet())
                .isNotEmpty()
                .noneMatch(file -> file.toString().contains(".md"));
    }

    @Test
    void editsArePlannedAgainOnWhatTheAgentWroteSinceTheAudit() throws IOException {
        String since = HOME.replace("- Lives", "- Owns a bike\n- Lives").replace("tea", "coffee");
        Files.writeString(home, since);

        scene.apply(move);

        assertThat(home).hasContent(since.replace("Porto", "Ghent"));
    }

    @Test
    void aChangedMemoryStopsEveryEditAndShowsBothVersions() throws IOException {
        Files.writeString(home, HOME.replace("Porto", "Porto Novo"));

        assertThatThrownBy(() -> scene.apply(park, move))
                .isInstanceOfSatisfying(
                        ConflictException.class,
                        conflict -> assertThat(conflict.versions())
                                .extracting(ConflictException.Versions::reviewed, ConflictException.Versions::now)
                                .containsExactly(tuple("Lives in Porto", "Lives in Porto Novo")));
        assertThat(work).hasContent(WORK);
        assertThat(folder.resolve(".ghostlight")).doesNotExist();
    }

    @Test
    void soDoesAChangeInTheInstantBeforeTheSwap() {
        Scene raced = racing(
                call -> call.before("exchange", "work.md"),
                call -> Files.writeString(work, WORK.replace("lot C", "lot D")));

        assertThatThrownBy(() -> raced.apply(move, park)).isInstanceOf(ConflictException.class);
        assertThat(home).hasContent(HOME);
        assertThat(work).hasContent(WORK.replace("lot C", "lot D"));
        assertThat(scene.writeBack.transactions()).isEmpty();
    }

    @Test
    void soDoesAnAppendThatContinuesTheEditedMemory() {
        Scene raced =
                racing(call -> call.before("exchange", "work.md"), call -> Scene.append(work, "  except on Fridays\n"));

        assertThatThrownBy(() -> raced.apply(park)).isInstanceOf(ConflictException.class);
        assertThat(work).hasContent(WORK + "  except on Fridays\n");
    }

    @Test
    void anAppendThroughAnOldDescriptorIsPutBackOnce() throws IOException {
        try (FileChannel agent = FileChannel.open(home, StandardOpenOption.APPEND)) {
            scene.apply(move);
            agent.write(StandardCharsets.UTF_8.encode("- Plays chess\n"));
        }

        assertThat(Scene.keys(scene.writeBack.recover())).containsExactly("writeback.putBack");
        assertThat(scene.writeBack.recover()).isEmpty();
        assertThat(home).hasContent(HOME.replace("Porto", "Ghent") + "- Plays chess\n");
    }

    @Test
    void anyOtherLateWriteIsKeptAndReportedUntilAPersonDeletesIt() throws IOException {
        try (FileChannel agent = FileChannel.open(home, StandardOpenOption.WRITE)) {
            scene.apply(move);
            agent.write(StandardCharsets.UTF_8.encode("# Flat"));
        }

        Message report = scene.writeBack.recover().get(0);
        Path kept = Path.of(report.arguments().get(1).toString());
        assertThat(report.key()).isEqualTo("writeback.displaced");
        assertThat(kept).hasContent(HOME.replace("# Home", "# Flat"));
        assertThat(scene.writeBack.recover()).containsExactly(report);
        Files.delete(kept);
        assertThat(scene.writeBack.recover()).isEmpty();
    }

    @Test
    void aStaleSaveIsNoticedInTheReceiptAndAtTheNextOpen() {
        Scene raced = racing(
                call -> call.after("rename", "committed"),
                call -> Files.writeString(home, HOME.replace("tea", "coffee")));

        Receipt receipt = raced.apply(move);

        assertThat(Scene.keys(receipt.notices())).contains("writeback.doesNotStand");
        assertThat(Scene.keys(scene.writeBack.recover())).containsExactly("writeback.reverted");
        scene.undo(receipt);
        assertThat(scene.writeBack.recover()).isEmpty();
        assertThat(home).hasContent(HOME.replace("tea", "coffee"));
    }

    @ParameterizedTest
    @CsvSource({"work.md, r--r--r--", "., r-xr-xr-x"})
    void aReadOnlyFileOrFolderStopsEveryEdit(String name, String mode) throws IOException {
        Files.setPosixFilePermissions(folder.resolve(name), PosixFilePermissions.fromString(mode));

        Scene.assertRefused(() -> scene.apply(move, park), "writeback.readOnly");
        assertThat(home).hasContent(HOME);
        assertThat(work).hasContent(WORK);
    }

    @Test
    void aRefusalFromTheSystemHalfWayRollsBack() {
        Scene refused = racing(call -> call.before("exchange", "work.md"), call -> {
            throw new FileSystemException(work.toString(), null, "Operation not permitted");
        });

        Scene.assertRefused(() -> refused.apply(move, park), "writeback.failed");
        assertThat(home).hasContent(HOME);
        assertThat(scene.writeBack.recover()).isEmpty();
    }

    @Test
    void aReadOnlyStoreOpensWithItsHistory() throws IOException {
        scene.apply(park);
        Files.setPosixFilePermissions(folder.resolve(".ghostlight"), PosixFilePermissions.fromString("r-x------"));
        Scene looking = new Scene(
                folder,
                Hooked.disk(new LocalDisk(true), call -> assertThat(call.name()).isIn("read", "stat", "list")));

        assertThat(looking.writeBack.recover()).isEmpty();
        assertThat(looking.past()).extracting(Memory::text).containsExactly("Parks in lot C");
    }

    @Test
    void extendedAttributesSurvive() throws IOException {
        UserDefinedFileAttributeView attributes = Files.getFileAttributeView(home, UserDefinedFileAttributeView.class);
        assumeTrue(Files.getFileStore(home).supportsFileAttributeView("user"));
        attributes.write("label", StandardCharsets.UTF_8.encode("green"));

        scene.apply(move);

        assertThat((byte[]) Files.getAttribute(home, "user:label")).asString().isEqualTo("green");
    }

    @Test
    void aFileWithOtherHardLinksIsRefused() throws IOException {
        Files.createLink(temp.resolve("twin"), home);

        Scene.assertRefused(() -> scene.apply(move), "writeback.hardLinks");
    }

    @Test
    void aLinkThatLeavesTheStoreIsRefused() throws IOException {
        Path outside = Files.move(home, temp.resolve("elsewhere.md"));
        Files.createSymbolicLink(home, outside);

        Scene.assertRefused(() -> scene.apply(move), "writeback.outside");
        assertThat(outside).hasContent(HOME);
    }

    @Test
    void withNoExchangeTheAgentMustBeStoppedAndThePromiseIsWeaker() {
        Scene fallback = new Scene(folder, new LocalDisk(false));

        assertThatThrownBy(() -> fallback.apply(move, park)).isInstanceOf(AgentMustStopException.class);
        assertThat(home).hasContent(HOME);

        Receipt receipt = fallback.writeBack.apply(Scene.suggestions(move, park), Scene.NOW, true);
        assertThat(Scene.keys(receipt.notices())).contains("writeback.weakerPromise");
        assertThat(home).hasContent(HOME.replace("Porto", "Ghent"));

        fallback.writeBack.undo(receipt.transaction().id(), Set.of(), Scene.NOW, true);
        assertThat(home).hasContent(HOME);
        assertThat(work).hasContent(WORK);
    }

    @Test
    void aSharingViolationIsTriedAgain() {
        Disk disk = Hooked.once(new LocalDisk(false), call -> call.before("rename", "home.md"), call -> {
            throw new FileSystemException(home.toString(), null, "The file is being used by another process");
        });

        new FileWriteBack(scene.store, disk).apply(Scene.suggestions(move), Scene.NOW, true);

        assertThat(home).hasContent(HOME.replace("Porto", "Ghent"));
    }

    @Test
    void withNoHardLinksEitherNothingIsChanged() {
        Disk disk = Hooked.once(new LocalDisk(false), call -> call.before("link", ""), call -> {
            throw new FileSystemException("link", null, "Operation not permitted");
        });

        Scene.assertRefused(
                () -> new FileWriteBack(scene.store, disk).apply(Scene.suggestions(move), Scene.NOW, true),
                "writeback.noLinks");
    }

    @Test
    void aHostsOwnLockIsWaitedFor() throws IOException {
        Path lock = Files.createFile(folder.resolve("home.md.lock"));
        Closeable host = new LocalDisk(true).tryHostLock(lock).orElseThrow();
        Scene waiting = racing(call -> call.after("tryHostLock", "home.md.lock"), call -> {
            Scene.append(home, "- Plays chess\n");
            host.close();
        });

        waiting.apply(move);

        assertThat(home).hasContent(HOME.replace("Porto", "Ghent") + "- Plays chess\n");
        assertThat(lock).exists();
    }

    @Test
    void aSyncedFolderAndItsConflictCopiesAreNamed() throws IOException {
        Path synced = Files.move(folder, temp.resolve("Dropbox"));
        Scene moved = new Scene(synced);

        assertThat(Scene.keys(moved.apply(move).notices())).contains("writeback.synced");
        Files.writeString(synced.resolve("home (conflicted copy 2026-06-01).md"), HOME);
        assertThat(Scene.keys(moved.writeBack.recover())).containsExactly("writeback.syncConflict");
    }

    @Test
    void oldSideFilesArePrunedAndUndoDoesNotNeedThem() throws IOException {
        Receipt first = scene.apply(park);
        for (int round = 0; round < 11; round++) {
            Edit edit = Edit.rewrite(scene.memory("Likes"), "Likes tea no. " + round);
            scene.writeBack.apply(Scene.suggestions(edit), Scene.NOW.plus(Duration.ofDays(2)), false);
        }

        assertThat(folder.resolve(".ghostlight/journal/" + first.transaction().id()))
                .doesNotExist();
        scene.undo(first);
        assertThat(work).hasContent(WORK);
    }

    private Scene racing(Predicate<Hooked.Call> when, Hooked.Hook agent) {
        return new Scene(folder, Hooked.once(new LocalDisk(true), when, agent));
    }
}
