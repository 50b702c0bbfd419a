#include "engine/files/read/environments.h"

#include <algorithm>

#include "engine/base/input/typed.h"

namespace scalecalc {
namespace {

using Owned = std::vector<const GivenFile*>;

bool isOneOf(std::string_view words, std::string_view word) { return std::ranges::contains(splitAt(words, ' '), word); }

std::string stemOf(const GivenFile& file) {
  std::string stem(baseNameOf(file.path));
  for (const std::string_view ending : {".json", ".yaml", ".yml", ".tfvars", ".auto", ".parameters", ".params"}) {
    if (stem.ends_with(ending)) stem.resize(stem.size() - ending.size());
  }
  return stem;
}

std::string lastStepOf(const std::string& folder) {
  return std::string(baseNameOf(std::string_view(folder).substr(0, folder.size() - 1)));
}

// A folder of *.auto.tfvars is one environment, and so is one whose file has a name that any folder might use.
bool goesByItsFolder(const GivenFile& file, const Deployable& owner) {
  const std::string folder = folderOf(file.path);
  const bool isUsualName =
      isOneOf("terraform variables vars values inputs main env config parameters params", plainText(stemOf(file)));
  return !folder.empty() && folder != owner.folder && (file.path.contains(".auto.tfvars") || isUsualName);
}

std::string environmentNameOf(const GivenFile& file, const Deployable& owner) {
  return goesByItsFolder(file, owner) ? lastStepOf(folderOf(file.path)) : stemOf(file);
}

bool liesUnderOthers(const GivenFile& file, const Deployable& owner) {
  const std::vector<std::string> words = wordsOf(environmentNameOf(file, owner));
  return words.size() == 1 && isOneOf("common shared global globals", words.front());
}

// A backend's settings are often kept as .tfvars, and may have a `region` as the root does.
bool configuresBackend(const GivenFile& file) {
  return plainText(lastStepOf(folderOf(file.path)) + "/" + stemOf(file)).contains("backend");
}

class Owners {
 public:
  explicit Owners(const std::vector<Deployable>& deployables) : deployables_(deployables) {
    for (std::size_t i = 0; i < deployables.size(); ++i) byFolder_.emplace(deployables[i].folder, i);
  }

  // The nearest that declare any of its names: those in a folder above it, or else all that lie below that folder.
  std::vector<std::size_t> of(const ValuesFile& values) const {
    for (std::optional<std::string> above = folderOf(values.file->path); above; above = parentOf(*above)) {
      std::vector<std::size_t> within;
      std::vector<std::size_t> below;
      for (auto each = byFolder_.lower_bound(*above); each != byFolder_.end() && each->first.starts_with(*above);
           ++each) {
        if (each->first != *above && !within.empty()) break;
        const std::set<std::string>& declared = deployables_[each->second].declared;
        const auto known =
            std::ranges::count_if(values.names, [&](const std::string& name) { return declared.contains(name); });
        if (known > 0 && (known == std::ssize(values.names) || !values.mustAllBeDeclared))
          (each->first == *above ? within : below).push_back(each->second);
      }
      if (!within.empty() || !below.empty()) return within.empty() ? below : within;
    }
    return {};
  }

 private:
  const std::vector<Deployable>& deployables_;
  std::multimap<std::string, std::size_t> byFolder_;
};

std::ptrdiff_t nearnessOf(const GivenFile& file, const Deployable& owner) {
  const auto differs = std::ranges::mismatch(owner.folder, file.path).in1;
  return std::count(owner.folder.begin(), differs, '/');
}

// Files of one name make one environment if one is nearer, as a root's own prod.tfvars is than the one that all share.
// Side by side, as eu/prod.tfvars and us/prod.tfvars are, they make two.
std::string guessedNameOf(const GivenFile& file, const Owned& owned, const Deployable& owner) {
  const std::string name = environmentNameOf(file, owner);
  const std::string folder = folderOf(file.path);
  const bool hasTwin = std::ranges::any_of(owned, [&](const GivenFile* each) {
    return folderOf(each->path) != folder && nearnessOf(*each, owner) == nearnessOf(file, owner) &&
           environmentNameOf(*each, owner) == name;
  });
  const std::string above = goesByItsFolder(file, owner) ? parentOf(folder).value_or("") : folder;
  return hasTwin && !above.empty() ? lastStepOf(above) + "/" + name : name;
}

std::vector<Environment> guessedFrom(Owned owned, const Deployable& owner) {
  std::erase_if(owned, [](const GivenFile* each) { return configuresBackend(*each); });
  std::ranges::stable_sort(owned, {}, [&](const GivenFile* each) {
    return std::pair(nearnessOf(*each, owner), std::string_view(each->path));
  });
  Owned common;
  std::map<std::string, Owned> byName;
  for (const GivenFile* each : owned)
    (liesUnderOthers(*each, owner) ? common : byName[guessedNameOf(*each, owned, owner)]).push_back(each);
  if (byName.empty() && !common.empty()) return {{.name = environmentNameOf(*common.back(), owner), .files = common}};

  std::vector<Environment> environments;
  for (const auto& [name, files] : byName) {
    Environment& environment = environments.emplace_back(name);
    const std::string folder = folderOf(files.back()->path);
    std::ranges::copy_if(common, std::back_inserter(environment.files), [&](const GivenFile* each) {
      const std::string own = folderOf(each->path);
      return folder.starts_with(goesByItsFolder(*each, owner) ? parentOf(own).value_or("") : own);
    });
    environment.files.insert(environment.files.end(), files.begin(), files.end());
  }
  return environments;
}

std::vector<Environment> declaredFor(const Deployable& owner, const Owned& owned, const EnvironmentSearch& search,
                                     const std::vector<Environment>& guessed) {
  std::vector<Environment> environments;
  for (const DeclaredEnvironment& declared : search.declared) {
    Environment environment{.name = declared.name, .values = declared.values};
    for (const std::string& end : declared.varFiles)
      std::ranges::copy_if(owned, std::back_inserter(environment.files),
                           [&](const GivenFile* each) { return ("/" + each->path).ends_with("/" + normalPath(end)); });
    const bool setsSomething = std::ranges::any_of(declared.values, [&](const auto& value) {
      return owner.declared.contains(value.first) || owner.mentions(value.first);
    });
    if (environment.files.empty() && !setsSomething) continue;
    // One that only sets values adds them to the guess of its name.
    const auto same = std::ranges::find(guessed, declared.name, &Environment::name);
    if (declared.varFiles.empty() && same != guessed.end()) environment.files = same->files;
    environments.push_back(std::move(environment));
  }
  return environments;
}

std::vector<Environment> environmentsFor(const Deployable& owner, const Owned& owned, const EnvironmentSearch& search) {
  Owned named;
  std::ranges::copy_if(owned, std::back_inserter(named), &GivenFile::isNamed);
  if (!named.empty()) return {{.name = environmentNameOf(*named.back(), owner), .files = named}};
  if (!search.guesses) return {{}};
  const std::vector<Environment> guessed = guessedFrom(owned, owner);
  std::vector<Environment> declared = declaredFor(owner, owned, search, guessed);
  if (!declared.empty()) return declared;
  return guessed.empty() ? std::vector<Environment>(1) : guessed;
}

// YAML would read 0123 as a number, and a colon or a comma as syntax.
std::string yamlWord(const std::string& word) {
  const bool isPlain =
      !word.empty() && std::isalpha(word[0] & 0x7F) != 0 && word.find_first_of(" :,{}[]#\"'\n") == std::string::npos;
  return isPlain ? word : printJson(word);
}

}  // namespace

std::vector<std::vector<Environment>> environmentsOf(const std::vector<Deployable>& deployables,
                                                     const std::vector<ValuesFile>& files,
                                                     const EnvironmentSearch& search) {
  const Owners owners(deployables);
  std::vector<Owned> owned(deployables.size());
  for (const ValuesFile& values : files) {
    const std::vector<std::size_t> nearest = owners.of(values);
    for (const std::size_t owner : nearest) owned[owner].push_back(values.file);
    // The file that declares its variables may not have been given.
    if (nearest.empty() && values.file->isNamed && deployables.size() == 1) owned.front().push_back(values.file);
  }
  std::vector<std::vector<Environment>> environments;
  environments.reserve(deployables.size());
  for (std::size_t i = 0; i < deployables.size(); ++i)
    environments.push_back(environmentsFor(deployables[i], owned[i], search));
  return environments;
}

std::vector<std::string> declarationsGiving(const std::string& name, const Environment& environment,
                                            const std::set<std::string>& choices) {
  const auto declaration = [&](const std::string& called, const std::string& value) {
    return yamlWord(called) + ": { set: { " + yamlWord(name) + ": " + value + " } }";
  };
  if (!environment.name.empty()) {
    const bool isItsOwnName = choices.contains(environment.name) || name == "terraform.workspace";
    return {declaration(environment.name, isItsOwnName ? yamlWord(environment.name) : "…")};
  }
  std::vector<std::string> declarations;
  declarations.reserve(choices.size());
  for (const std::string& choice : choices) declarations.push_back(declaration(choice, yamlWord(choice)));
  if (choices.empty()) declarations.push_back(declaration("prod", "…"));
  return declarations;
}

}  // namespace scalecalc
