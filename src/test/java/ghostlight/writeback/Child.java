package ghostlight.writeback;

import ghostlight.model.Edit;
import ghostlight.store.FileStore;
import ghostlight.store.Stores;
import ghostlight.writeback.disk.Disk;
import ghostlight.writeback.disk.LocalDisk;
import ghostlight.writeback.files.FileWriteBack;
import ghostlight.writeback.proof.Hooked;
import java.io.File;
import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;

/** Another Ghostlight process. Its arguments are a store, what to do, and the call after which to stop. */
final class Child {
    private Child() {}

    public static void main(String[] arguments) {
        Path store = Path.of(arguments[0]);
        switch (arguments[1]) {
            case "apply" -> {
                Scene scene = new Scene(store, stoppingAt(arguments));
                scene.apply(scene.replace("Porto", "Ghent"), scene.retire("lot C"));
            }
            case "recover" -> new Scene(store, stoppingAt(arguments)).writeBack.recover();
            case "retire" -> {
                Scene scene = new Scene(store);
                scene.memories().stream()
                        .filter(memory -> memory.text().startsWith(arguments[2]))
                        .forEach(memory -> scene.apply(Edit.retire(memory, null)));
            }
            default -> {
                FileStore opened = (FileStore) Stores.open(store);
                Scene.assertRefused(
                        () -> new FileWriteBack(opened)
                                .apply(Scene.suggestions(new Scene(store).retire("lot C")), Scene.NOW, false),
                        "writeback.mustStop");
            }
        }
    }

    static ProcessBuilder command(Path store, String... arguments) {
        List<String> command = new ArrayList<>(List.of(
                String.join(File.separator, System.getProperty("java.home"), "bin", "java"),
                "-XX:TieredStopAtLevel=1",
                "-XX:+UseSerialGC",
                "-Duser.home=" + System.getProperty("user.home"),
                "-cp",
                System.getProperty("java.class.path"),
                Child.class.getName(),
                store.toString()));
        command.addAll(List.of(arguments));
        return new ProcessBuilder(command).redirectErrorStream(true);
    }

    /** Says so at that call, and waits there to be killed. */
    private static Disk stoppingAt(String[] arguments) {
        return Hooked.once(new LocalDisk(true), call -> call.after(arguments[2], arguments[3]), call -> {
            System.out.println("stopped");
            System.out.flush();
            throw new IOException("The test ended first: " + System.in.read());
        });
    }
}
