#pragma once

#include "engine/files/read/record.h"

namespace scalecalc {

// The template, which `get-template` puts under a key. It is null if the value is none.
const Json& templateIn(const Json& value);

bool isNestedStack(const Json& resource);
// The file of its template. Null if that is not among the files.
const GivenFile* nestedFileOf(const Json& resource, const GivenFile& parent, const GivenFiles& files);

// With the stacks that are nested in it, if there are `files` to look for them in.
void readTemplate(const Json& json, const GivenFiles* files, FileReading& reading);

}  // namespace scalecalc
