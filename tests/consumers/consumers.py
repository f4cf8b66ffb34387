"""Build and run the projects beside this file, each in an empty folder, against the working tree as it is now."""

import json
import os
import shlex
import shutil
import struct
import subprocess
import tempfile
import unittest
from pathlib import Path

HERE = Path(__file__).resolve().parent
ROOT = HERE.parent.parent
HERO = ROOT / "examples/art/hero.png"
CMAKE = os.environ.get("CMAKE", "cmake")
CXX = os.environ.get("CXX", "c++")
GLM = Path(os.environ.get("GLM_INCLUDE_DIR", "/usr/include").split(";")[0]) / "glm"


class Workspace(unittest.TestCase):
    """An empty folder, and ways to bring flipbook there."""

    def setUp(self) -> None:
        folder = tempfile.TemporaryDirectory(prefix="flipbook consumer ")  # the space is part of the test
        self.addCleanup(folder.cleanup)
        self.work = Path(folder.name).resolve()
        self.build = self.work / "build"
        # The user's flags and git settings must not reach these projects, and git may use only local repositories.
        self.environment = {k: v for k, v in os.environ.items() if not k.startswith(("GIT_", "CXXFLAGS", "LDFLAGS"))}
        self.environment |= {"GIT_ALLOW_PROTOCOL": "file", "GIT_CONFIG_GLOBAL": str(self.work / "gitconfig")}

    def call(self, *words: object, fails: bool = False) -> str:
        done = subprocess.run(
            list(map(str, words)), env=self.environment, stdout=subprocess.PIPE, stderr=subprocess.STDOUT, text=True
        )
        self.assertEqual(done.returncode != 0, fails, f"{words}\n{done.stdout}")
        return done.stdout

    def publish(self, folder: Path, tag: str = "v1") -> str:
        """Makes the folder a git repository with one commit, and gives its URL."""
        git = ("git", "-C", folder, "-c", "user.name=test", "-c", "user.email=test@example.invalid")
        for words in (("init", "-q", "-b", "main"), ("add", "."), ("commit", "-qm", "Release"), ("tag", tag)):
            self.call(*git, *words)
        return folder.as_uri()

    def publish_flipbook(self) -> str:
        names = {"CMakeLists.txt", "LICENSE", ".cmake", "include", "tests", "examples"}
        copy = self.work / "flipbook"
        shutil.copytree(ROOT, copy, ignore=lambda folder, found: set(found) - names if Path(folder) == ROOT else ())
        return self.publish(copy)

    def copy_glm(self) -> Path:
        shutil.copytree(GLM, self.work / "their glm/glm")
        return self.work / "their glm"

    def configure(self, project: str, fails: bool = False, **variables: object) -> str:
        options = [f"-D{name}={value}" for name, value in variables.items()]
        options += ["-DCMAKE_EXPORT_COMPILE_COMMANDS=ON", "-DCMAKE_BUILD_TYPE=", "-Werror=dev"]
        return self.call(CMAKE, "-S", HERE / project, "-B", self.build, *options, fails=fails)

    def install_flipbook(self) -> Path:
        """Installs it, then moves the result, as a package manager would."""
        build = self.work / "flipbook build"
        self.call(CMAKE, "-S", ROOT, "-B", build, "-DFLIPBOOK_BUILD_TESTS=OFF", "-DFLIPBOOK_BUILD_EXAMPLES=OFF")
        self.call(CMAKE, "--install", build, "--prefix", self.work / "staging")
        shutil.rmtree(build)
        return (self.work / "staging").rename(self.work / "prefix")


class Consumers(Workspace):
    def game_flags(self) -> list[str]:
        entries = json.loads((self.build / "compile_commands.json").read_text(encoding="utf-8"))
        words = shlex.split(next(entry["command"] for entry in entries if entry["file"].endswith("game.cpp")))
        return words[1:words.index("-o")]

    def fetched(self) -> list[str]:
        return sorted(folder.name for folder in self.build.glob("_deps/*-src"))

    def assert_game_runs(self) -> None:
        self.call(CMAKE, "--build", self.build, "--target", "game")
        self.assert_plays(self.build / "game")

    def assert_plays(self, game: Path) -> None:
        self.assertEqual(self.call(game), f"u from {2 / 8} to {3 / 8}\n")

    def assert_loader_runs(self) -> None:
        self.call(CMAKE, "--build", self.build, "--target", "loader")
        (width,) = struct.unpack_from(">I", HERO.read_bytes(), 16)
        self.assertEqual(self.call(self.build / "loader", HERO), f"{width} wide\n")

    def assert_compiles_beside_the_pasted_code(self) -> None:
        source = shutil.copy(HERE / "game.cpp", self.work)
        self.call(CXX, "-std=c++20", f"-I{self.copy_glm()}", source, "-o", self.work / "game")
        self.assert_plays(self.work / "game")

    def assert_uses_the_parents_glm(self, target: str) -> None:
        glm = self.copy_glm()
        self.configure("own_glm", FLIPBOOK_SOURCE=ROOT, GLM_SOURCE=glm, GLM_TARGET=target)
        self.assertIn(str(glm), " ".join(self.game_flags()))
        self.assertEqual(self.fetched(), [])
        self.assert_game_runs()

    def test_fetch_content(self) -> None:
        """With the system's glm. The game gains an include path, C++20 and glm, and nothing else is looked for."""
        self.configure("fetch_content", FLIPBOOK_URL=self.publish_flipbook())
        self.assert_game_runs()
        flags = [flag for flag in self.game_flags() if flag not in ("-isystem", str(GLM.parent))]
        self.assertEqual(flags, [f"-I{self.build}/_deps/flipbook-src/include", "-std=gnu++20"])
        self.assertEqual(self.fetched(), ["flipbook-src"])
        cache = (self.build / "CMakeCache.txt").read_text(encoding="utf-8")
        self.assertRegex(cache, r"(?m)^glm_DIR:PATH=/")
        self.assertNotRegex(cache, r"(?m)^(doctest_DIR|FLIPBOOK_STB_|nlohmann_json_DIR|CMAKE_C_COMPILER:)")
        self.call(CMAKE, "--install", self.build, "--prefix", self.work / "prefix")
        self.assertFalse((self.work / "prefix").exists())

    def test_subproject_parts(self) -> None:
        options = {f"FLIPBOOK_WITH_{part}": "ON" for part in ("STB", "IMPORT", "GLTF")}
        self.configure("fetch_content", fails=False, FLIPBOOK_URL=self.publish_flipbook(), **options)
        self.assert_loader_runs()
        self.assertNotIn("stb", " ".join(self.game_flags()))

    def test_installed(self) -> None:
        prefix = self.install_flipbook()
        self.configure("installed", CMAKE_PREFIX_PATH=prefix, PARTS="image;stb;import;gltf")
        self.assertIn(str(prefix / "include"), self.game_flags())
        self.assert_game_runs()
        self.assert_loader_runs()

        self.assertIn('no component "sound"', self.configure("installed", fails=True, PARTS="sound"))
        said = self.configure("installed", fails=True, PARTS="import", CMAKE_DISABLE_FIND_PACKAGE_pugixml="ON")
        self.assertIn('"import" needs pugixml', said)

    def test_unsupported_version(self) -> None:
        """A library that is too new or too old is passed over for the next one on the path, and is never loaded."""
        for version in ("0.9.7", "2.0.0"):
            package = self.work / version / "lib/cmake/glm"
            package.mkdir(parents=True)
            (package / "glmConfig.cmake").write_text('message(FATAL_ERROR "loaded")', encoding="utf-8")
            (package / "glmConfigVersion.cmake").write_text(f"set(PACKAGE_VERSION {version})", encoding="utf-8")
        (self.work / "v3/lib/cmake/tinygltf").mkdir(parents=True)
        (self.work / "v3/lib/cmake/tinygltf/TinyGLTFConfig.cmake").write_text("message(FATAL_ERROR)", encoding="utf-8")
        (self.work / "v3/include").mkdir()
        (self.work / "v3/include/tiny_gltf_v3.h").touch()
        path = f"{self.install_flipbook()};{self.work}/0.9.7;{self.work}/2.0.0;{self.work}/v3"
        said = self.configure("installed", CMAKE_PREFIX_PATH=path, PARTS="image;stb;import;gltf")
        self.assertIn("passing over TinyGLTF 3", said)
        self.assertIn("passing over glm 0.9.7", said)
        self.assertIn("passing over glm 2.0.0", said)
        self.assert_game_runs()

    def test_pasted_folder(self) -> None:
        shutil.copytree(ROOT / "include/flipbook", self.work / "flipbook")
        self.assert_compiles_beside_the_pasted_code()

    def test_single_header(self) -> None:
        (self.work / "flipbook").mkdir()
        shutil.copy(self.install_flipbook() / "share/flipbook/flipbook.hpp", self.work / "flipbook")
        self.assert_compiles_beside_the_pasted_code()

    def test_parent_glm_with_namespace(self) -> None:
        self.assert_uses_the_parents_glm("glm::glm")

    def test_parent_glm_without_namespace(self) -> None:
        self.assert_uses_the_parents_glm("glm")

    def test_fetched_glm(self) -> None:
        """Git is told to read a local repository in place of glm's own, so the pinned URL and tag are what is used."""
        mirror = self.publish(self.copy_glm(), tag="1.0.1")
        self.call("git", "config", "--global", f"url.{mirror}.insteadOf", "https://github.com/g-truc/glm.git")
        self.configure("fetch_content", FLIPBOOK_URL=self.publish_flipbook(), CMAKE_DISABLE_FIND_PACKAGE_glm="ON")
        self.assertEqual(self.fetched(), ["flipbook-src", "flipbook_glm-src"])
        self.assertIn(str(self.build / "_deps/flipbook_glm-src"), self.game_flags())
        self.assert_game_runs()


if __name__ == "__main__":
    unittest.main()
