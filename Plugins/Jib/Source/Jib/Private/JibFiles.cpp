#include "JibFiles.h"

#include "HAL/FileManager.h"
#include "Misc/FileHelper.h"
#include "Misc/Paths.h"

bool UJibFiles::Save(const FString& Name, const FString& Text, FString& Path)
{
	IFileManager& Files = IFileManager::Get();
	const FString Whole = FPaths::ProjectSavedDir() / TEXT("Jib") / FPaths::GetCleanFilename(Name);
	const FString Part = Whole + TEXT(".part");
	Path = Files.ConvertToAbsolutePathForExternalAppForWrite(*Whole);
	// The last argument stops a move that fails from being tried again for five seconds, with the game frozen.
	const bool bSaved = FFileHelper::SaveStringToFile(Text, *Part, FFileHelper::EEncodingOptions::ForceUTF8WithoutBOM)
		&& Files.Move(*Whole, *Part, true, false, false, true);
	if (!bSaved)
	{
		Files.Delete(*Part, false, false, true);
	}
	return bSaved;
}
